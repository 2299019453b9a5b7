#pragma once

#include "engines/kernel/lanes.h"

/// The two ways to decide which cells live. Each works down a strip of `count` vectors: it asks
/// line(i) for every i from -1 to count, and hands emit(i, lives) the answer for each in between.
/// One that `streams` takes any count, and emits each answer before it reads further. The other
/// reads the whole strip first. So either may write a lone strip in place.
namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Live cells, with each one's west and east neighbour moved into its place.
struct Line {
    Vector west;
    Vector centre;
    Vector east;
};

/// Calls each(i, isAlone) for each group of `by` rows. Within a strip, which has no tests, the
/// compiler hands values from row to row without copying them.
template <int by, class Each>
void forEachRow(int count, const Each& each) {
    int i = 0;
#pragma GCC unroll 2
    for (; i + stripRows <= count; i += stripRows)
#pragma GCC unroll 8
        for (int row = 0; row < stripRows; row += by)
            each(i + row, false);
    for (; i < count; i += by)
        each(i, i + 1 == count);
}

#if LIFEBOAT_LANES == 8

/// B3/S23, for two lines at a time, which share their sum. The gates were found by a SAT solver.
/// A gate writes over its first input, so that is one which nothing else needs.
struct ByLife {
    static constexpr bool streams = true;

    /// A line's three cells, summed: ones + 2 × twos.
    struct Sum {
        explicit Sum(const Line& l)
            : centre(l.centre), ones(oddOf(l.west, l.east, centre)),
              twos(ternary<0xb2>(l.east, ones, centre)) {}

        Vector centre;
        Vector ones;
        Vector twos;
    };

    template <class GetLine, class Emit>
    static void decide(const Logic&, int count, const GetLine& line, const Emit& emit) {
        Sum above(line(-1));
        Sum upper(line(0));
        forEachRow<2>(count, [&](int i, bool isAlone) {
            const Sum lower(line(i + 1));
            const Vector odd = upper.ones ^ lower.ones;
            const Vector twosDiffer = upper.twos ^ lower.twos;
            const Vector oddPairs = ternary<0x6a>(upper.ones, lower.ones, twosDiffer);
            const Vector size = ternary<0x5c>(twosDiffer, lower.twos, oddPairs);
            const auto lives = [&](Vector centre, Vector byOnes, Vector byTwos) {
                return ternary<0x0e>(ternary<0xbc>(byTwos, oddPairs, size), centre, byOnes);
            };
            Vector byOnes = ternary<0xbc>(above.ones, odd, upper.centre);
            emit(i, lives(upper.centre, byOnes, ternary<0xda>(above.twos, size, byOnes)));
            if (isAlone)
                return;
            const Sum below(line(i + 2));
            byOnes = ternary<0xbc>(odd, below.ones, lower.centre);
            emit(i + 1, lives(lower.centre, byOnes, ternary<0xda>(below.twos, size, byOnes)));
            above = lower;
            upper = below;
        });
    }
};

#else

/// B3/S23 in thirteen operations, found by a search, beyond those that sum each line once.
struct ByLife {
    static constexpr bool streams = true;

    /// A line's three cells, summed: ones + 2 × twos.
    struct Sum {
        explicit Sum(const Line& l)
            : centre(l.centre), bothSides(l.west & l.east),
              centreAndOneSide((l.west ^ l.east) & centre), ones(oddOf(l.west, l.east, centre)),
              twos(bothSides | centreAndOneSide) {}

        Vector centre;
        Vector bothSides;
        Vector centreAndOneSide;
        Vector ones;
        Vector twos;
    };

    // A cell lives if the total is odd or it is alive, and its neighbours make exactly one pair.
    template <class GetLine, class Emit>
    static void decide(const Logic&, int count, const GetLine& line, const Emit& emit) {
        Sum a(line(-1));
        Sum b(line(0));
        forEachRow<1>(count, [&](int i, bool) {
            const Sum c(line(i + 1));
            const Vector onesDiffer = a.ones ^ c.ones;
            const Vector twosDiffer = a.twos ^ c.twos;
            const Vector carry = ~onesDiffer & (a.ones ^ b.centreAndOneSide);
            const Vector oddPairs = b.twos ^ twosDiffer ^ carry;
            const Vector crowded = c.twos ^ (twosDiffer & (c.twos ^ b.bothSides));
            emit(i, (b.centre | (b.ones ^ onesDiffer)) & oddPairs & ~crowded);
            a = b;
            b = c;
        });
    }
};

#endif

/// Any table.
struct ByCircuit {
    static constexpr bool streams = false;

#if LIFEBOAT_LANES > 2
    template <class GetLine, class Emit>
    static void decide(const Logic& logic, int count, const GetLine& line, const Emit& emit) {
        Line lines[stripRows + 2];
        Vector lives[stripRows];
#pragma GCC unroll 10
        for (int i = -1; i <= stripRows; ++i)
            lines[i + 1] = i <= count ? line(i) : Line{};
        logic.strip(lines, lives, count);
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i)
            emit(i, lives[i]);
    }
#else
    template <class GetLine, class Emit>
    static void decide(const Logic& logic, int count, const GetLine& line, const Emit& emit) {
        Vector work[gatesPlace + maxGates * stripRows];
        for (int i = -1; i <= stripRows; ++i) {
            const auto [west, centre, east] = i <= count ? line(i) : Line{};
            const Vector oneSide = west ^ east;
            const Vector signals[] = {Vector{},
                                      west,
                                      centre,
                                      east,
                                      oneSide,
                                      west & east,
                                      oneSide & centre,
                                      oneSide ^ centre,
                                      (west & east) | (oneSide & centre)};
#pragma GCC unroll 9
            for (int signal = 0; signal <= rowSignals; ++signal)
                work[signal * (stripRows + 2) + i + 1] = signals[signal];
        }
        const Vector* lives = interpret(logic, work);
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i)
            emit(i, lives[i]);
    }

    // Each gate runs over the whole strip, which spreads the cost of reading it.
    [[gnu::noinline, gnu::flatten]] static const Vector* interpret(const Logic& logic,
                                                                   Vector* work) {
        for (int index = 0; index < logic.gateCount; ++index) {
            const Gate gate = logic.gates[index];
            const auto apply = [&](const auto& op) {
#pragma GCC unroll 8
                for (int i = 0; i < stripRows; ++i)
                    (work + gate.target)[i] = op((work + gate.a)[i], (work + gate.b)[i]);
            };
            if (gate.op == Op::And)
                apply([](Vector a, Vector b) { return a & b; });
            else if (gate.op == Op::Or)
                apply([](Vector a, Vector b) { return a | b; });
            else if (gate.op == Op::Xor)
                apply([](Vector a, Vector b) { return a ^ b; });
            else
                apply([](Vector a, Vector b) { return ~a & b; });
        }
        return work + logic.gates[logic.gateCount - 1].target;
    }
#endif
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
