#pragma once

#include "engines/kernel/lanes.h"

#include <utility>

/// The three ways to decide which cells live. Each works down a strip of `count` vectors: it asks
/// line(i) for every i from -1 to count, and hands emit(i, lives) the answer for each in between.
/// One that `streams` takes any count, and emits each answer before it reads further. The others
/// read the whole strip first. So any of them may write a lone strip in place.
namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Live cells, with each one's west and east neighbour moved into its place.
struct Line {
    Vector west;
    Vector centre;
    Vector east;
};

/// A line's three cells, summed: ones + 2 × twos.
struct Sum {
    Vector ones;
    Vector twos;
    Vector centre;
    // The two ways to make two, which ByLife has a further use for.
    Vector bothSides;
    Vector centreAndOneSide;
};

// A line is summed once, and serves the three blocks that it lies in.
template <class GetLine, class Use>
void forEachBlock(int count, const GetLine& line, const Use& use) {
    const auto sum = [&](int i) {
        const Line l = line(i);
        return Sum{oddOf(l.west, l.east, l.centre), mostOf(l.west, l.east, l.centre), l.centre,
                   l.west & l.east, (l.west ^ l.east) & l.centre};
    };
    Sum above = sum(-1);
    Sum level = sum(0);
#pragma GCC unroll 16
    for (int i = 0; i < count; ++i) {
        const Sum below = sum(i + 1);
        use(i, above, level, below);
        above = level;
        level = below;
    }
}

/// The live cells in each 3×3 block: ones + 2 × (carry + twos) + 4 × fours.
struct Total {
    Vector ones;
    Vector carry;
    Vector twos;
    Vector fours;
};

inline Total totalOf(const Sum& a, const Sum& b, const Sum& c) {
    return {oddOf(a.ones, b.ones, c.ones), mostOf(a.ones, b.ones, c.ones),
            oddOf(a.twos, b.twos, c.twos), mostOf(a.twos, b.twos, c.twos)};
}

template <class GetLine, class Use>
void forEachTotal(int count, const GetLine& line, const Use& use) {
    forEachBlock(count, line, [&](int i, const Sum& a, const Sum& b, const Sum& c) {
        use(i, b.centre, totalOf(a, b, c));
    });
}

/// B3/S23: a total of 3, or of 4 with the centre.
struct ByLife {
    static constexpr bool streams = true;

    template <class GetLine, class Emit>
    static void decide(const Logic&, int count, const GetLine& line, const Emit& emit) {
        forEachBlock(count, line, [&](int i, const Sum& a, const Sum& b, const Sum& c) {
#if LIFEBOAT_LANES == 8
            // Found by trying every circuit of three gates.
            const Total t = totalOf(a, b, c);
            const Vector oneOf = ternary<0x16>(t.ones, t.carry, t.fours);
            emit(i, ternary<0x54>(t.ones, b.centre, ternary<0xd6>(t.twos, t.fours, oneOf)));
#else
            // Thirteen operations, found by a search, beyond those that b's sum has made. A cell
            // lives if the total is odd or it is alive, and its neighbours make exactly one pair.
            const Vector onesDiffer = a.ones ^ c.ones;
            const Vector twosDiffer = a.twos ^ c.twos;
            const Vector carry = ~onesDiffer & (a.ones ^ b.centreAndOneSide);
            const Vector oddPairs = b.twos ^ twosDiffer ^ carry;
            const Vector crowded = c.twos ^ (twosDiffer & (c.twos ^ b.bothSides));
            emit(i, (b.centre | (b.ones ^ onesDiffer)) & oddPairs & ~crowded);
#endif
        });
    }
};

/// Any rule that counts all eight neighbours: the total's bits pick an entry of a small table.
struct ByTotals {
    static constexpr bool streams = true;

    template <class GetLine, class Emit>
    static void decide(const Logic& logic, int count, const GetLine& line, const Emit& emit) {
        forEachTotal(count, line, [&](int i, Vector centre, const Total& t) {
            const auto entry = [&](int total) {
                return choose(centre, splat(logic.byTotal[1][total]),
                              splat(logic.byTotal[0][total]));
            };
            const auto pair = [&](int even) {
                return choose(t.ones, entry(even + 1), entry(even));
            };
            const Vector two = t.carry ^ t.twos;
            const Vector four = t.carry & t.twos;
            const Vector belowEight = choose(four ^ t.fours, choose(two, pair(6), pair(4)),
                                             choose(two, pair(2), pair(0)));
            emit(i, choose(four & t.fours, pair(8), belowEight));
        });
    }
};

/// Any table. Each gate runs over the whole strip, which spreads the cost of reading it.
struct ByCircuit {
    static constexpr bool streams = false;

    template <class GetLine, class Emit>
    static void decide(const Logic& logic, int count, const GetLine& line, const Emit& emit) {
        Vector work[circuitVectors];
        const auto keptLine = [&](int i) {
            const Line l = i <= count ? line(i) : Line{};
            work[i + 1] = l.west;
            work[i + 1 + (stripRows + 2)] = l.centre;
            work[i + 1 + 2 * (stripRows + 2)] = l.east;
            return l;
        };
        forEachTotal(stripRows, keptLine, [&](int i, Vector, const Total& t) {
            work[totalPlace + i] = t.ones;
            work[totalPlace + stripRows + i] = t.carry ^ t.twos;
            work[totalPlace + 2 * stripRows + i] = (t.carry & t.twos) ^ t.fours;
            work[totalPlace + 3 * stripRows + i] = t.carry & t.twos & t.fours;
        });
        run(logic.circuit, work);
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i)
            emit(i, work[logic.circuit.output + i]);
    }

    template <Source low, Source high>
    static void apply(const Gate& gate, const Vector* work, Vector* latest) {
        const auto from = [&](Source source, int place, int i) {
            return source == Source::Zeros    ? Vector{}
                   : source == Source::Ones   ? ~Vector{}
                   : source == Source::Latest ? latest[i]
                                              : (work + place)[i];
        };
#pragma GCC unroll 8
        for (int i = 0; i < stripRows; ++i)
            latest[i] =
                choose((work + gate.selector)[i], from(high, gate.high, i), from(low, gate.low, i));
    }

    // The latest gate's answers stay in registers, and most are wanted only by the next gate.
    [[gnu::noinline, gnu::flatten]] static void run(const Circuit& circuit, Vector* work) {
        Vector latest[stripRows] = {};
        const Gate* const end = circuit.gates + circuit.gateCount;
        for (const Gate* gate = circuit.gates; gate != end; ++gate) {
            [&]<int... form>(std::integer_sequence<int, form...>) {
                ((gate->form == form &&
                  (apply<Source(form / 4), Source(form % 4)>(*gate, work, latest), true)) ||
                 ...);
            }(std::make_integer_sequence<int, 16>());
            if (gate->target == notKept)
                continue;
            Vector* target = work + gate->target;
#pragma GCC unroll 8
            for (int i = 0; i < stripRows; ++i)
                target[i] = latest[i];
        }
    }
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
