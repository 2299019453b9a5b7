#pragma once

#include "engines/kernel/remembering_visits.h"

/// Runs a family's steps over the engines' three layouts: rows, tiles and patches. Only a family's
/// routines.cpp includes this. Its `Steps` type gives
///   mostPlanes   the most bits in a state
///   streams      whether it takes any number of rows, and may write them in place. With one plane
///                and no streaming, a cell's next state must be just what the Logic says.
///   step(program, logic, strip, count), which moves a strip on by one generation, through
///     strip.line(i, mark)      the Line of the cells that mark(plane reader) picks out
///     strip.get(p, i)          a plane now
///     strip.put(p, i, vector)  a plane next
namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr auto lowestPlane = [](const auto& plane) { return plane(0); };

/// Part of a flat board. A vector's lanes are consecutive words of a row.
struct RowStrip {
    template <class Mark>
    Line line(int i, const Mark& mark) const {
        const auto marked = [&](int beside) {
            return mark([&](int p) { return load(source + offset(p, i) + beside); });
        };
        const Vector centre = marked(0);
        return {(centre + centre) | marked(-1) >> 63, centre, centre >> 1 | marked(1) << 63};
    }
    Vector get(int p, int i) const { return load(source + offset(p, i)); }
    void put(int p, int i, Vector vector) const { store(target + offset(p, i), vector); }
    std::ptrdiff_t offset(int p, int i) const { return p * planeStride + i * rowStride; }

    const Word* source;
    Word* target;
    std::ptrdiff_t rowStride;
    std::ptrdiff_t planeStride;
};

template <class Steps>
[[gnu::flatten, gnu::noinline]] void stepRowsOf(const Program& program, Rows rows, int parity) {
    constexpr int strip = Steps::streams ? 2 * stripRows : stripRows;
    for (std::ptrdiff_t y = 0; y < rows.count; y += strip) {
        const auto stepStrips = [&](int count) {
            for (std::ptrdiff_t at = y * rows.rowStride, end = at + rows.words; at < end;
                 at += lanes) {
                RowStrip column{rows.source + at, rows.target + at, rows.rowStride,
                                rows.planeStride};
                // Or the compiler keeps a pointer for each row, far more than it has registers.
                asm volatile("" : "+r"(column.source), "+r"(column.target), "+r"(column.rowStride));
                Steps::step(program, program.logic[parity], column, count);
            }
        };
        // A count that the compiler knows makes a loop with no tests and no copies.
        if (Steps::streams && rows.count - y >= strip)
            stepStrips(strip);
        else
            stepStrips(rows.count - y < strip ? static_cast<int>(rows.count - y) : strip);
    }
}

constexpr int patchVectors = patchWords / lanes;

inline void readSquare(const Square& square, int p, Vector* window) {
#pragma GCC unroll 16
    for (int i = 0; i < 2 * patchVectors; ++i) {
        const int south = i / patchVectors;
        const int at = p * patchWords + i % patchVectors * lanes;
        const Vector west = load(square.quarters[2 * south] + at);
        const Vector east = load(square.quarters[2 * south + 1] + at);
        window[i + south * patchVectors] = (west & lowHalf) | east << 32;
        window[i + (south + 1) * patchVectors] = west >> 32 | (east & ~lowHalf);
    }
}

inline void writeCentre(const Square& square, int p, const Vector* window) {
#pragma GCC unroll 8
    for (int i = 0; i < patchVectors; ++i)
        store(square.centre + p * patchWords + i * lanes,
              choose(splat(lowHalf), window[patchVectors + i] >> 16,
                     window[2 * patchVectors + i] << 16));
}

template <class Steps>
[[gnu::flatten, gnu::noinline]] void stepPatchesOf(const Program& program, const Square* squares,
                                                   int count, int generations, int parity) {
    if constexpr (Steps::mostPlanes == 1) {
        constexpr Span middle{patchSide / 2, windowSide - patchSide / 2};
        WindowPlane windows[largestBatch];
        for (int i = 0; i < count; ++i)
            readSquare(squares[i], 0, windows[i]);
        runTogether<Steps>(program, windows, count, {middle, middle}, generations, parity);
        for (int i = 0; i < count; ++i)
            writeCentre(squares[i], 0, windows[i]);
    } else {
        for (int i = 0; i < count; ++i)
            runWindow<Steps>(
                program, generations, parity,
                [&](int p, Vector* to) { readSquare(squares[i], p, to); },
                [&](int p, const Vector* from) { writeCentre(squares[i], p, from); });
    }
}

template <class Steps>
constexpr Routines routinesFor = [] {
    Routines routines{[](const Program& program, const Rows& rows, int parity) {
                          stepRowsOf<Steps>(program, rows, parity);
                      },
                      nullptr, stepPatchesOf<Steps>};
    if constexpr (Steps::mostPlanes == 1)
        routines.stepTiles = RememberingVisits::run<Steps>;
    else
        routines.stepTiles = stepTilesOf<Steps>;
    return routines;
}();

} // namespace lifeboat::kernel::LIFEBOAT_ISA
