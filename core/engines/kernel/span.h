#pragma once

#include "engines/kernel/lanes.h"

namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr int windowVectors = windowSide / lanes;

/// Some rows or columns of a window.
struct Span {
    static Span of(Word bits) {
        return {__builtin_ctzll(bits), windowSide - __builtin_clzll(bits)};
    }

    int size() const { return to - from; }
    Word bits() const { return ~Word{0} >> (windowSide - size()) << from; }
    Span grown(int by) const { return {from - by, to + by}; }
    Span within(Span other) const {
        return {from > other.from ? from : other.from, to < other.to ? to : other.to};
    }

    int from = 0;
    int to = windowSide;
};

struct Area {
    Span rows;
    Span columns;
};

/// A bit for each row of a window that is not empty, and for each column.
struct Occupancy {
    static Occupancy of(const Vector* window) {
        Vector rows{};
        Vector columns{};
#pragma GCC unroll 32
        for (int i = 0; i < windowVectors; ++i) {
            rows = window[i] != 0 ? rows | splat(1) << (i * lanes + laneNumbers()) : rows;
            columns |= window[i];
        }
        exchange<1>(rows, columns); // So that the lanes of both are joined at once.
        const Vector both = reduced<2>(rows | columns, [](Vector a, Vector b) { return a | b; });
        return {both[0], both[1]};
    }

    Word rows;
    Word columns;
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
