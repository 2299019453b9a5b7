#pragma once

#include "engines/kernel/lanes.h"

/// Looks up and adds to a Memo. Any number of threads may, as an entry never changes once its
/// slot is set.
namespace lifeboat::kernel::LIFEBOAT_ISA {

/// A question of `keyWords` rows, whose answer has `answerWords`. Its `sort`, below 32, says what
/// is asked of them, and differs between questions of unlike sizes.
template <int keyWords, int answerWords>
class Question {
public:
    Question() = default;
    Question(const Vector* key, unsigned sort) : key_(key) {
        Vector mixed[2] = {splat(sort), Vector{}};
#pragma GCC unroll 32
        for (int i = 0; i < keyVectors; ++i) {
            const Vector sum = mixed[i % 2] + key[i];
            mixed[i % 2] = sum + sum + sum;
        }
        const Vector both = mixed[0] + (mixed[1] << 29 | mixed[1] >> 35);
        constexpr auto salt = [](int lane) {
            return 0x9e3779b97f4a7c15 * Word(lane * lane * 2 + 1) ^ Word(lane) * 0xe7037ed1a0b428da;
        };
        const Vector salts{LIFEBOAT_EACH_LANE(salt)};
        const Vector weighed =
            multiplyHalves(both, salts) + multiplyHalves(both >> 32, salts >> 32 | 1);
        const auto product = static_cast<unsigned __int128>(
                                 reduced<1>(weighed, [](Vector a, Vector b) { return a + b; })[0]) *
                             0xa0761d6478bd642f;
        hash_ = Word(product) ^ Word(product >> 64);
        tag_ = (std::uint32_t(hash_ >> 32) << 5 | sort) << memoLineBits;
    }

    std::uint16_t digest() const { return static_cast<std::uint16_t>(hash_ >> 48); }

    // In this order, each some time before the next and before answerIn().
    void prefetchSlot(const Memo& memo) const {
        __builtin_prefetch(memo.firstSlot + (hash_ & memo.lastSlot));
    }
    void prefetchEntry(const Memo& memo) const {
        const std::uint32_t line =
            __atomic_load_n(memo.firstSlot + (hash_ & memo.lastSlot), __ATOMIC_RELAXED) ^ tag_;
        const Word* entry = memo.lines + (line >> memoLineBits == 0 ? line : 0) * memoLineWords;
#pragma GCC unroll 16
        for (int i = 0; i < keyWords + answerWords; i += memoLineWords)
            __builtin_prefetch(entry + i);
    }

    /// Null if it has none.
    const Word* answerIn(Memo& memo) {
        for (Word at = hash_;; ++at) {
            slot_ = memo.firstSlot + (at & memo.lastSlot);
            const std::uint32_t found = __atomic_load_n(slot_, __ATOMIC_ACQUIRE);
            if (found == 0)
                return nullptr;
            const std::uint32_t line = found ^ tag_;
            if (line >> memoLineBits != 0)
                continue;
            const Word* entry = memo.lines + line * memoLineWords;
            Vector difference{};
#pragma GCC unroll 32
            for (int i = 0; i < keyVectors; ++i)
                difference |= key_[i] ^ load(entry + i * lanes);
            if (!overlap(difference, difference))
                return entry + keyWords;
        }
    }

    /// After answerIn() has found none. Of two questions that take one slot, the later wins.
    void keep(Memo& memo, const Word* answer) const {
        constexpr std::uint32_t size = (keyWords + answerWords) / memoLineWords;
        if (__atomic_load_n(&memo.used, __ATOMIC_RELAXED) + size > memo.capacity)
            return;
        const std::uint32_t line = __atomic_fetch_add(&memo.used, size, __ATOMIC_RELAXED);
        if (line + size > memo.capacity)
            return;
        Word* entry = memo.lines + line * memoLineWords;
        for (int i = 0; i < keyVectors; ++i)
            store(entry + i * lanes, key_[i]);
        for (int i = 0; i < answerWords / lanes; ++i)
            store(entry + keyWords + i * lanes, load(answer + i * lanes));
        __atomic_store_n(slot_, tag_ | line, __ATOMIC_RELEASE);
    }

private:
    static constexpr int keyVectors = keyWords / lanes;

    const Vector* key_;
    Word hash_;
    std::uint32_t tag_;
    std::uint32_t* slot_;
};

/// Adds a digest to a tile's recent ones, and says whether it was among them.
inline bool recurs(Recent& recent, std::uint16_t digest) {
    using Digests [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;
    using Halves [[gnu::vector_size(16)]] = Word;
    Halves same{};
#pragma GCC unroll 8
    for (int i = 0; i < recentVisits; i += 8)
        same |= Halves(*reinterpret_cast<const Digests*>(recent.digests + i) == digest);
    recent.digests[recent.next++ % recentVisits] = digest;
    return (same[0] | same[1]) != 0;
}

} // namespace lifeboat::kernel::LIFEBOAT_ISA
