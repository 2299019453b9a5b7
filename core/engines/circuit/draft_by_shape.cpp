#include "engines/circuit/drafts.h"
#include "pattern/bits.h"
#include "pattern/count.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <utility>

namespace lifeboat::circuit {
namespace {

/// A bit for each of the unlike blocks.
using Shapes = Count;
constexpr Shapes allShapes = (Shapes{1} << unlikeBlocks) - 1;

Shapes shapesOf(const Truth& truth) {
    return (Shapes{truth.words[1]} << 64 | truth.words[0]) & allShapes;
}

int countOf(Shapes shapes) {
    return countBits(Word(shapes)) + countBits(Word(shapes >> 64));
}

/// The first features, which are all that a totalistic rule needs.
constexpr int totalFeatures = 6;

/// Signals that are the same in a block's eight images, and together tell any others apart.
std::vector<Wire> addFeatures(Netlist& net) {
    using enum RowSignal;
    const auto in = Netlist::input;
    std::vector<Wire> features{in(1, Centre)};
    const auto feature = [&](Wire wire) { return features.emplace_back(wire); };
    const auto add = [&](Wire a, Wire b, Wire c) {
        const Wire odd = net.differ(a, c);
        const Wire sum = net.differ(odd, b);
        return std::pair{sum, net.choose(odd, b, a)};
    };

    // The bits of the whole block's total.
    const auto [ones, carry] = add(in(0, Ones), in(1, Ones), in(2, Ones));
    const auto [twos, fours] = add(in(0, Twos), in(1, Twos), in(2, Twos));
    const Wire moreFours = net.both(carry, twos);
    feature(ones);
    feature(net.differ(carry, twos));
    feature(net.differ(moreFours, fours));
    feature(net.both(moreFours, fours));
    feature(net.differ(ones, in(1, Centre)));

    // How many of the four sides are alive, and whether two are opposite. Likewise the corners.
    const Wire upright = net.differ(in(0, Centre), in(2, Centre));
    const Wire bothUpright = net.both(in(0, Centre), in(2, Centre));
    feature(net.differ(upright, in(1, OneSide)));
    feature(net.either(upright, in(1, OneSide)));
    const Wire bent = feature(net.both(upright, in(1, OneSide)));
    feature(net.differ(bent, feature(net.differ(bothUpright, in(1, BothSides)))));
    feature(net.either(bothUpright, in(1, BothSides)));
    feature(net.both(bothUpright, in(1, BothSides)));

    const Wire left = net.differ(in(0, West), in(2, West));
    const Wire right = net.differ(in(0, East), in(2, East));
    const Wire falling = net.differ(in(0, West), in(2, East));
    const Wire rising = net.differ(in(0, East), in(2, West));
    const Wire oneEach = net.both(in(0, OneSide), in(2, OneSide));
    feature(net.differ(in(0, OneSide), in(2, OneSide)));
    feature(net.both(falling, rising));
    feature(net.either(falling, rising));
    feature(net.both(in(0, BothSides), in(2, BothSides)));
    feature(net.differ(oneEach, net.differ(in(0, BothSides), in(2, BothSides))));

    // How the sides lie to the corners: whether an odd number of four cases holds, and any.
    const auto oddAndAny = [&](const std::array<Wire, 4>& cases) {
        Wire odd;
        Wire any;
        for (const Wire holds : cases) {
            odd = net.differ(odd, holds);
            any = net.either(any, holds);
        }
        feature(odd);
        feature(any);
    };
    oddAndAny({in(0, CentreAndOneSide), in(2, CentreAndOneSide), net.both(in(1, West), left),
               net.both(in(1, East), right)});
    const auto column = [&](RowSignal side) {
        return net.both(net.both(in(0, side), in(1, side)), in(2, side));
    };
    const auto row = [&](int y) { return net.both(in(y, Ones), in(y, Twos)); };
    oddAndAny({row(0), row(2), column(West), column(East)});
    const auto corner = [&](int y, RowSignal side) {
        return net.both(net.both(in(y, side), in(1, side)), in(y, Centre));
    };
    oddAndAny({corner(0, West), corner(0, East), corner(2, West), corner(2, East)});
    return features;
}

/// Grows a decision tree. Each branch has fewer shapes to get right, so a signal or two soon serve.
class TreeGrower {
public:
    TreeGrower(Netlist net, const std::vector<Wire>& features, unsigned seed)
        : net_(std::move(net)), random_(seed) {
        for (const Wire wire : features)
            offer(wire);
    }

    Netlist grow(Shapes lives) {
        net_.output = wireFor(lives, allShapes & ~lives);
        return std::move(net_);
    }

private:
    struct Offer {
        Wire wire;
        Shapes set;
        float price = 0; ///< The gates behind it that nothing uses yet.
    };
    struct Plan {
        float gates = 1e9;
        Offer first{};
        Offer second{};
        enum { Same, And, Xor, Split } kind = Split;
        bool negated = false;
    };

    Wire offer(Wire wire) {
        const Shapes set = shapesOf(net_.truth(wire));
        offers_.push_back({wire, set});
        offers_.push_back({!wire, allShapes & ~set});
        return wire;
    }

    int markUsed(int signal, std::vector<char>& used) const {
        if (signal < Netlist::firstGate || std::exchange(used[signal], 1) != 0)
            return 0;
        return 1 + markUsed(net_.gates[signal].a.signal, used) +
               markUsed(net_.gates[signal].b.signal, used);
    }

    Wire use(Wire wire) {
        used_.resize(net_.gates.size());
        stalePrices_ |= markUsed(wire.signal, used_) != 0;
        return wire;
    }

    void updatePrices() {
        used_.resize(net_.gates.size());
        std::vector<char> trial;
        for (std::size_t i = 0; i < offers_.size() && stalePrices_; i += 2) {
            const int signal = offers_[i].wire.signal;
            const int unused = used_[signal] != 0 ? 0 : markUsed(signal, trial = used_);
            offers_[i].price = offers_[i + 1].price = static_cast<float>(unused);
        }
        stalePrices_ = false;
    }

    /// Roughly the gates that it takes to tell so many live shapes from so many dead ones.
    static float difficulty(int on, int off) {
        constexpr float bitsAGate = 3.5;
        static const auto bits = [] {
            std::array<float, unlikeBlocks + 1> ofFactorial{};
            for (std::size_t n = 2; n < ofFactorial.size(); ++n)
                ofFactorial[n] = ofFactorial[n - 1] + std::log2(static_cast<float>(n));
            return ofFactorial;
        }();
        return (bits[on + off] - bits[on] - bits[off]) / bitsAGate;
    }

    /// The cheapest way to do it with one gate at most.
    Plan shortPlan(Shapes on, Shapes off) {
        Plan best;
        findAnds(on, off, false, best);
        findAnds(off, on, true, best);
        if (best.gates > 1)
            findXors(on, on | off, best);
        return best;
    }

    static void consider(const Plan& plan, Plan& best) {
        if (plan.gates < best.gates)
            best = plan;
    }

    void findAnds(Shapes wanted, Shapes unwanted, bool negated, Plan& best) {
        covering_.resize(offers_.size());
        std::size_t count = 0;
        for (const Offer& offer : offers_) {
            covering_[count] = &offer;
            count += (wanted & ~offer.set) == 0 ? 1 : 0;
        }
        for (std::size_t i = 0; i < count; ++i) {
            const Offer& a = *covering_[i];
            const Shapes wrong = a.set & unwanted;
            if (wrong == 0)
                consider({a.price, a, {}, Plan::Same, negated}, best);
            for (const Offer* b : std::span(covering_).first(i))
                if ((wrong & b->set) == 0)
                    consider({1 + a.price + b->price, a, *b, Plan::And, negated}, best);
        }
    }

    // A partner is looked up by what it must be. Of two that share a slot, the cheaper stays.
    void findXors(Shapes on, Shapes care, Plan& best) const {
        std::array<std::uint16_t, 1024> seen{};
        const auto slotFor = [&](Shapes set) -> std::uint16_t& {
            return seen[mixHash(Word(set & care), Word((set & care) >> 64) << 13) >> 54];
        };
        for (std::size_t i = 0; i < offers_.size(); ++i) {
            const Offer& a = offers_[i];
            const Offer& b = offers_[slotFor(on ^ a.set)];
            if (((a.set ^ b.set) & care) == on)
                consider({1 + a.price + b.price, a, b, Plan::Xor}, best);
            std::uint16_t& slot = slotFor(a.set);
            slot = slot != 0 && offers_[slot].price <= a.price ? slot : std::uint16_t(i);
        }
    }

    Plan splitPlan(Shapes on, Shapes off) {
        Plan best;
        const int ons = countOf(on);
        const int offs = countOf(off);
        const auto branch = [](int live, int dead) {
            return live == 0 || dead == 0 ? 0 : 3 + difficulty(live, dead);
        };
        for (std::size_t i = 0; i < offers_.size(); i += 2) {
            const Offer& selector = offers_[i];
            const int live = countOf(on & selector.set);
            const int dead = countOf(off & selector.set);
            if (live + dead == 0 || live + dead == ons + offs)
                continue;
            // The weights are those that did best on the rules that have names.
            const float luck = static_cast<float>(random_() % 64) / 40;
            const float gates =
                branch(live, dead) + branch(ons - live, offs - dead) + selector.price / 6 + luck;
            if (gates < best.gates)
                best = {gates, selector};
        }
        return best;
    }

    Wire split(Offer selector, Shapes on, Shapes off) {
        use(selector.wire);
        const Shapes inside = selector.set;
        const Wire ifClear = wireFor(on & ~inside, off & ~inside);
        // Mending what that gets wrong on the other side takes a gate less than choosing.
        const Shapes all = (on | off) & inside;
        const Shapes wrong = (shapesOf(net_.truth(ifClear)) ^ on) & all;
        if (ifClear.signal != 0 && (on & all) != 0 && (off & all) != 0 &&
            difficulty(countOf(wrong), countOf(all & ~wrong)) <
                2 + difficulty(countOf(on & all), countOf(off & all)))
            return net_.differ(ifClear,
                               offer(net_.both(selector.wire, wireFor(wrong, all & ~wrong))));
        return net_.choose(selector.wire, wireFor(on & inside, off & inside), ifClear);
    }

    // A wire that is 1 in the shapes `on`, and 0 in the shapes `off`.
    Wire wireFor(Shapes on, Shapes off) {
        if (on == 0 || off == 0)
            return Wire{}.negatedIf(on != 0);
        updatePrices();
        Plan plan = shortPlan(on, off);
        if (plan.gates > 2)
            if (const Plan other = splitPlan(on, off); other.gates + 1 < plan.gates)
                plan = other;
        const Wire first = plan.first.wire;
        if (plan.kind == Plan::Same)
            return use(first.negatedIf(plan.negated));
        const Wire wire = plan.kind == Plan::And   ? net_.both(first, plan.second.wire)
                          : plan.kind == Plan::Xor ? net_.differ(first, plan.second.wire)
                                                   : split(plan.first, on, off);
        return offer(use(wire.negatedIf(plan.negated)));
    }

    Netlist net_;
    std::minstd_rand random_;
    std::vector<Offer> offers_; ///< Each, and then its opposite.
    std::vector<const Offer*> covering_;
    std::vector<char> used_;
    bool stalePrices_ = true;
};

} // namespace

Netlist draftByShape(const BlockTable& table) {
    constexpr int tries = 8;
    Netlist start;
    std::vector<Wire> features = addFeatures(start);
    if (Conditions{.table = table}.isTotalistic())
        features.resize(totalFeatures);
    const Shapes lives = shapesOf(Truth::of(table));
    Netlist best;
    std::size_t fewest = SIZE_MAX;
    for (int seed = 1; seed <= tries; ++seed) {
        Netlist trial = TreeGrower(start, features, seed * 7919).grow(lives);
        if (const std::size_t gates = trial.needed().size(); gates < fewest) {
            fewest = gates;
            best = std::move(trial);
        }
    }
    return best;
}

} // namespace lifeboat::circuit
