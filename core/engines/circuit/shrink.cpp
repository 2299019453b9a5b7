#include "engines/circuit/shrink.h"

#include <algorithm>
#include <climits>
#include <numeric>
#include <random>
#include <span>

namespace lifeboat::circuit {
namespace {

class Shrinker {
public:
    explicit Shrinker(Netlist& net) : net_(net) { settle(); }

    void round() {
        const std::vector<int> gates = order_;
        for (auto gate = gates.rbegin(); gate != gates.rend(); ++gate)
            if (users_[*gate] != 0)
                rewire(*gate);
    }

private:
    using Gate = Netlist::Gate;

    void settle() {
        order_ = net_.needed();
        users_.assign(net_.gates.size(), 0);
        ++users_[net_.output.signal];
        for (const int signal : order_) {
            ++users_[net_.gates[signal].a.signal];
            ++users_[net_.gates[signal].b.signal];
        }
    }

    /// The blocks in which the output depends on this gate. Lists the signals that do not.
    Truth blocksThatMatter(int signal) {
        follows_.assign(net_.gates.size(), 0);
        flipped_.resize(net_.gates.size());
        usable_.resize(Netlist::firstGate - 1);
        std::iota(usable_.begin(), usable_.end(), 1);
        follows_[signal] = 1;
        flipped_[signal] = ~net_.truths[signal];
        const auto now = [&](Wire wire) -> const Truth& {
            return (follows_[wire.signal] != 0 ? flipped_ : net_.truths)[wire.signal];
        };
        for (const int other : order_) {
            const Gate& gate = net_.gates[other];
            if ((follows_[gate.a.signal] | follows_[gate.b.signal]) != 0) {
                follows_[other] = 1;
                flipped_[other] = Netlist::evaluate(gate, now(gate.a), now(gate.b));
            } else if (other != signal) {
                usable_.push_back(other);
            }
        }
        return flipped_[net_.output.signal] ^ net_.truths[net_.output.signal];
    }

    /// Notes how many gates each signal would keep from falling idle, were `signal` to let go.
    int release(int signal, std::vector<int>& users) {
        int idle = 1;
        for (const Wire wire : {net_.gates[signal].a, net_.gates[signal].b})
            if (wire.signal >= Netlist::firstGate && --users[wire.signal] == 0)
                idle += release(wire.signal, users);
        return keeps_[signal] = idle;
    }

    void consider(const Gate& gate) {
        const Gate& was = net_.gates[signal_];
        const bool same =
            std::minmax(gate.a.signal, gate.b.signal) == std::minmax(was.a.signal, was.b.signal);
        const unsigned rank = 64 * (keeps_[gate.a.signal] + keeps_[gate.b.signal]) + random_() % 64;
        if (!same && rank < bestRank_) {
            bestRank_ = rank;
            best_ = gate;
        }
    }

    /// Considers the ands that are 1 in `on` and 0 in `off`. Gives a wire that is so by itself.
    std::optional<Wire> findAnds(const Truth& on, const Truth& off, bool negated) {
        // The first word rules out most wires, and most pairs. Which ones is hard to predict.
        covering_.resize(2 * usable_.size());
        std::size_t likely = 0;
        for (const int signal : usable_) {
            for (const Wire wire : {Wire{signal}, !Wire{signal}}) {
                const Word first = net_.truths[signal].words[0] ^ wire.flip();
                covering_[likely] = {wire, first};
                likely += (on.words[0] & ~first) == 0 ? 1 : 0;
            }
        }
        std::size_t count = 0;
        for (std::size_t i = 0; i < likely; ++i) {
            const Wire wire = (covering_[count] = covering_[i]).first;
            const Truth& truth = net_.truths[wire.signal];
            if (!on.avoids(truth, ~wire.flip()))
                continue;
            const Truth wrong = off & net_.truth(wire);
            if (wrong == Truth{})
                return wire.negatedIf(negated);
            for (const auto& [other, otherFirst] : std::span(covering_).first(count++))
                if ((wrong.words[0] & otherFirst) == 0 &&
                    wrong.avoids(net_.truths[other.signal], other.flip()))
                    consider({false, negated, wire, other});
        }
        return std::nullopt;
    }

    // The digest is linear, so a partner's can be worked out, and looked up.
    void findXors(const Truth& wanted, const Truth& care) {
        const auto rawDigest = [&](const Truth& truth) {
            return (truth.words[0] & care.words[0]) ^ (truth.words[2] & care.words[2]) ^
                   (truth.words[4] & care.words[4]) ^ (truth.words[6] & care.words[6]);
        };
        const Word ofOnes = rawDigest(~Truth{});
        const auto slotOf = [&](Word digest) {
            return std::min(digest, digest ^ ofOnes) * 0x9e3779b97f4a7c15 >> 55;
        };
        const Word goal = rawDigest(wanted);
        std::array<std::int16_t, 512> seen{};
        for (const int signal : usable_) {
            const Truth& truth = net_.truths[signal];
            const Word digest = rawDigest(truth);
            if (const int other = seen[slotOf(digest ^ goal)]) {
                const Truth wrong = truth ^ net_.truths[other] ^ wanted;
                for (const bool negated : {false, true})
                    if (care.avoids(wrong, -Word{negated}))
                        consider({true, negated, {signal}, {other}});
            }
            seen[slotOf(digest)] = static_cast<std::int16_t>(signal);
        }
    }

    void bypass(int signal, Wire by) {
        const auto redirect = [&](Wire& wire) {
            if (wire.signal == signal)
                wire = by.negatedIf(wire.negated);
        };
        for (const int other : order_) {
            redirect(net_.gates[other].a);
            redirect(net_.gates[other].b);
        }
        redirect(net_.output);
    }

    void rewire(int signal) {
        const Truth care = blocksThatMatter(signal);
        const Truth on = net_.truths[signal] & care;
        const Truth off = on ^ care;
        keeps_.assign(net_.gates.size(), 0);
        release(signal, spareUsers_ = users_);
        signal_ = signal;
        bestRank_ = UINT_MAX;
        std::optional<Wire> twin = findAnds(on, off, false);
        if (!twin)
            twin = findAnds(off, on, true);
        if (twin) {
            bypass(signal, *twin);
        } else {
            findXors(on, care);
            if (bestRank_ == UINT_MAX)
                return;
            net_.gates[signal] = best_;
        }
        settle();
        for (const int other : order_)
            if (follows_[other] != 0)
                net_.truths[other] = net_.evaluate(net_.gates[other]);
    }

    Netlist& net_;
    std::minstd_rand random_;
    std::vector<int> order_;
    std::vector<int> users_;

    // For the gate in hand.
    int signal_ = 0;
    std::vector<char> follows_;
    std::vector<Truth> flipped_;
    std::vector<int> usable_;
    std::vector<int> keeps_;
    std::vector<int> spareUsers_;
    std::vector<std::pair<Wire, Word>> covering_; ///< Each with the first word of its truth.
    Gate best_;
    unsigned bestRank_ = 0;
};

} // namespace

void shrink(Netlist& net, int rounds) {
    Shrinker shrinker(net);
    for (int i = 0; i < rounds; ++i)
        shrinker.round();
}

} // namespace lifeboat::circuit
