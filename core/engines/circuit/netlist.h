#pragma once

#include "engines/kernel/program.h"
#include "rules/conditions.h"

#include <functional>
#include <vector>

/// Turns a rule's table into gates, and the gates into something that runs.
namespace lifeboat::circuit {

using kernel::RowSignal;
using kernel::Word;

/// A signal's value in each of the 512 blocks. The empty block comes first.
struct Truth {
    static Truth of(const BlockTable& table);

    bool inEmptyBlock() const { return (words[0] & 1) != 0; }
    /// Whether no block is in this, in `other` if `flip` is 0 and outside it if all ones.
    bool avoids(const Truth& other, Word flip = 0) const {
        Word both = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < words.size(); ++i)
            both |= words[i] & (other.words[i] ^ flip);
        return both == 0;
    }

    template <class Op>
    Truth with(const Truth& other, const Op& op) const {
        Truth result;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < words.size(); ++i)
            result.words[i] = op(words[i], other.words[i]);
        return result;
    }
    Truth operator&(const Truth& other) const { return with(other, std::bit_and()); }
    Truth operator^(const Truth& other) const { return with(other, std::bit_xor()); }
    Truth operator^(Word flip) const {
        return with(*this, [flip](Word word, Word) { return word ^ flip; });
    }
    Truth operator~() const { return *this ^ ~Word{0}; }
    friend bool operator==(const Truth&, const Truth&) = default;

    std::array<Word, 8> words;
};

/// The first so many blocks of a Truth are all the unlike ones, when turned and mirrored.
constexpr int unlikeBlocks = 102;
bool isIsotropic(const BlockTable& table);

/// A signal or its opposite.
struct Wire {
    Wire operator!() const { return {signal, !negated}; }
    Wire negatedIf(bool negate) const { return {signal, negated != negate}; }
    Word flip() const { return -Word{negated}; }
    friend bool operator==(const Wire&, const Wire&) = default;

    int signal = 0;
    bool negated = false;
};

/// Gates that compute a rule's table. Signal 0 is the constant 0, the RowSignals of the block's
/// three rows come next, and then the gates.
class Netlist {
public:
    static constexpr int firstGate = 1 + 3 * kernel::rowSignals;

    struct Gate {
        bool isXor = false; ///< Or else an and.
        bool negated = false;
        Wire a;
        Wire b;
    };

    Netlist();

    static Wire input(int row, RowSignal kind) {
        return {1 + row * kernel::rowSignals + static_cast<int>(kind)};
    }
    // Each adds a gate, unless some signal does that already.
    Wire both(Wire a, Wire b) { return add({false, false, a, b}); }
    Wire either(Wire a, Wire b) { return add({false, true, !a, !b}); }
    Wire differ(Wire a, Wire b) { return add({true, false, a, b}); }
    Wire choose(Wire selector, Wire ifSet, Wire ifClear);

    static Truth evaluate(const Gate& gate, const Truth& a, const Truth& b) {
        const Word flipA = gate.a.flip();
        const Word flipB = gate.b.flip();
        const Word flip = -Word{gate.negated};
        if (gate.isXor)
            return a.with(b, [&](Word x, Word y) { return x ^ y ^ flipA ^ flipB ^ flip; });
        return a.with(b, [&](Word x, Word y) { return ((x ^ flipA) & (y ^ flipB)) ^ flip; });
    }
    Truth evaluate(const Gate& gate) const {
        return evaluate(gate, truths[gate.a.signal], truths[gate.b.signal]);
    }
    Truth truth(Wire wire) const { return truths[wire.signal] ^ wire.flip(); }

    /// The gates that the output needs, each after its inputs.
    std::vector<int> needed() const;

    // By signal.
    std::vector<Gate> gates;
    std::vector<Truth> truths;
    Wire output;

private:
    Wire add(const Gate& gate);
};

} // namespace lifeboat::circuit
