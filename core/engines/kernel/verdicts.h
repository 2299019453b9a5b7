#pragma once

#include "kernel/lanes.h"

/// The three ways to decide which cells live. Each works down a strip of `count` vectors: it asks
/// line(i) for every i from -1 to count, and hands emit(i, lives) the answer for each in between.
namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Live cells, with each one's west and east neighbour moved into its place.
struct Line {
    Vector west;
    Vector centre;
    Vector east;
};

/// The live cells in each 3×3 block: ones + 2 × (carry + twos) + 4 × fours.
struct Total {
    Vector ones;
    Vector carry;
    Vector twos;
    Vector fours;
};

// A line is summed once, and serves the three blocks that it lies in.
template <class GetLine, class Use>
void forEachTotal(int count, const GetLine& line, const Use& use) {
    struct Sum {
        Vector ones;
        Vector twos;
        Vector centre;
    };
    const auto sum = [&](int i) {
        const Line l = line(i);
        return Sum{oddOf(l.west, l.east, l.centre), mostOf(l.west, l.east, l.centre), l.centre};
    };
    Sum a = sum(-1);
    Sum b = sum(0);
#pragma GCC unroll 8
    for (int i = 0; i < count; ++i) {
        const Sum c = sum(i + 1);
        use(i, b.centre,
            Total{oddOf(a.ones, b.ones, c.ones), mostOf(a.ones, b.ones, c.ones),
                  oddOf(a.twos, b.twos, c.twos), mostOf(a.twos, b.twos, c.twos)});
        a = b;
        b = c;
    }
}

/// B3/S23: a total of 3, or of 4 with the centre.
struct ByLife {
    template <class GetLine, class Emit>
    static void decide(const Verdict&, int count, const GetLine& line, const Emit& emit) {
        forEachTotal(count, line, [&](int i, Vector centre, const Total& t) {
#if LIFEBOAT_LANES == 8
            // Found by trying every circuit of three gates.
            const Vector oneOf = ternary<0x16>(t.ones, t.carry, t.fours);
            emit(i, ternary<0x54>(t.ones, centre, ternary<0xd6>(t.twos, t.fours, oneOf)));
#else
            const Vector two = t.carry ^ t.twos;
            emit(i, choose(t.ones, two & ~t.fours, centre & ~two & (t.carry ^ t.fours)));
#endif
        });
    }
};

/// Any rule that counts all eight neighbours: the total's bits pick an entry of a small table.
struct ByTotals {
    template <class GetLine, class Emit>
    static void decide(const Verdict& verdict, int count, const GetLine& line, const Emit& emit) {
        forEachTotal(count, line, [&](int i, Vector centre, const Total& t) {
            const auto entry = [&](int total) {
                return choose(centre, splat(verdict.byTotal[1][total]),
                              splat(verdict.byTotal[0][total]));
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
    template <class GetLine, class Emit>
    static void decide(const Verdict& verdict, int count, const GetLine& line, const Emit& emit) {
        Vector work[circuitVectors];
        const auto keptLine = [&](int i) {
            const Line l = i <= count ? line(i) : Line{};
            work[i + 1] = l.west;
            work[i + 1 + (stripRows + 2)] = l.centre;
            work[i + 1 + 2 * (stripRows + 2)] = l.east;
            return l;
        };
        forEachTotal(stripRows, keptLine, [&](int i, Vector, const Total& t) {
            work[constantsPlace + i] = Vector{};
            work[constantsPlace + stripRows + i] = ~Vector{};
            work[totalPlace + i] = t.ones;
            work[totalPlace + stripRows + i] = t.carry ^ t.twos;
            work[totalPlace + 2 * stripRows + i] = (t.carry & t.twos) ^ t.fours;
            work[totalPlace + 3 * stripRows + i] = t.carry & t.twos & t.fours;
        });
        run(verdict.circuit, work);
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i)
            emit(i, work[verdict.circuit.output + i]);
    }

    [[gnu::noinline]] static void run(const Circuit& circuit, Vector* work) {
        const Gate* const end = circuit.gates + circuit.gateCount;
        for (const Gate* gate = circuit.gates; gate != end; ++gate) {
            const Vector* selector = work + gate->selector;
            const Vector* low = work + gate->low;
            const Vector* high = work + gate->high;
            Vector* target = work + gate->target;
            // Loading everything first keeps the loads from queueing behind the stores.
            Vector chosen[stripRows];
#pragma GCC unroll 8
            for (int i = 0; i < stripRows; ++i)
                chosen[i] = choose(selector[i], high[i], low[i]);
#pragma GCC unroll 8
            for (int i = 0; i < stripRows; ++i)
                target[i] = chosen[i];
        }
    }
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
