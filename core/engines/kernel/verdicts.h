#pragma once

#include "kernel/lanes.h"

/// The three ways to decide which cells live. Each works down a strip of `count` vectors: it asks
/// line(i) for every i from -1 to count, and hands emit(i, lives) the answer for each in between.
namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr int stripRows = 8;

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
    using Cells = Vector[3][stripRows + 2];

    template <class GetLine, class Emit>
    static void decide(const Verdict& verdict, int count, const GetLine& line, const Emit& emit) {
        Cells cells;
#pragma GCC unroll 10
        for (int i = -1; i <= stripRows; ++i) {
            const Line l = i <= count ? line(i) : Line{};
            cells[0][i + 1] = l.west;
            cells[1][i + 1] = l.centre;
            cells[2][i + 1] = l.east;
        }
        Vector slots[maxSlots][stripRows];
        run(verdict.circuit, cells, slots);
        for (int i = 0; i < count; ++i)
            emit(i, slots[verdict.circuit.output][i]);
    }

    [[gnu::noinline]] static void run(const Circuit& circuit, const Cells& cells,
                                      Vector (*slots)[stripRows]) {
#pragma GCC unroll 8
        for (int i = 0; i < stripRows; ++i) {
            slots[0][i] = Vector{};
            slots[1][i] = ~Vector{};
        }
        const Gate* gate = circuit.gates;
        for (int layer = 0; layer < 9; ++layer) {
            const int cell = circuit.layerCell[layer];
            Vector input[stripRows];
#pragma GCC unroll 8
            for (int i = 0; i < stripRows; ++i)
                input[i] = cells[cell % 3][cell / 3 + i];
            for (const Gate* end = circuit.gates + circuit.layerEnd[layer]; gate != end; ++gate) {
                const Vector* low = slots[gate->low];
                const Vector* high = slots[gate->high];
                Vector* target = slots[gate->target];
#pragma GCC unroll 8
                for (int i = 0; i < stripRows; ++i)
                    target[i] = choose(input[i], high[i], low[i]);
            }
        }
    }
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
