#pragma once

#include "engines/kernel/methods.h"

/// Runs a family's steps over the engines' three layouts: rows, tiles and patches. Only a family's
/// routines.cpp includes this. Its `Steps` type gives
///   mostPlanes   the most bits in a state
///   streams      whether it takes any number of rows, and may write them in place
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
        return {centre << 1 | marked(-1) >> 63, centre, centre >> 1 | marked(1) << 63};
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
        const int count = rows.count - y < strip ? static_cast<int>(rows.count - y) : strip;
        for (std::ptrdiff_t at = y * rows.rowStride, end = at + rows.words; at < end; at += lanes)
            Steps::step(
                program, program.logic[parity],
                RowStrip{rows.source + at, rows.target + at, rows.rowStride, rows.planeStride},
                count);
    }
}

// A window is 64×64 cells that run alone, so each generation spoils one more ring of them.
// Its rows are dealt into lanes so that the rows above and below lie in whole vectors. With eight
// lanes:
//   vector 0:  row 0   8  16 ... 56
//   vector 1:  row 1   9  17 ... 57
//   vector 7:  row 7  15  23 ... 63
constexpr int windowVectors = windowSide / lanes;

/// With room for the vectors above the first and below the last.
using DealtPlane = Vector[windowVectors + 2];

/// Deals rows into lanes, or back. Each round rotates the bits of a word's index by one.
template <int count, bool back>
void deal(Vector* vectors) {
    constexpr int half = count / 2;
#pragma GCC unroll 3
    for (int round = 1; round < lanes; round *= 2) {
        Vector was[count];
#pragma GCC unroll 32
        for (int i = 0; i < count; ++i)
            was[i] = vectors[i];
#pragma GCC unroll 16
        for (int i = 0; i < half; ++i) {
            if constexpr (back) {
                vectors[i] = unzipped<0>(was[2 * i], was[2 * i + 1]);
                vectors[half + i] = unzipped<1>(was[2 * i], was[2 * i + 1]);
            } else {
                vectors[2 * i] = zipped<0>(was[i], was[half + i]);
                vectors[2 * i + 1] = zipped<1>(was[i], was[half + i]);
            }
        }
    }
}

struct WindowStrip {
    template <class Mark>
    Line line(int i, const Mark& mark) const {
        const Vector centre = mark([&](int p) { return get(p, i); });
        return {centre + centre, centre, centre >> 1};
    }
    Vector get(int p, int i) const { return source[p][first + i]; }
    void put(int p, int i, Vector vector) const { target[p][first + i] = vector; }

    const DealtPlane* source;
    DealtPlane* target;
    int first;
};

/// Runs `count` vectors of a window, from vector `first`, as a world whose top meets its bottom.
template <class Steps, int count>
void runRows(const Program& program, int planes, DealtPlane* now, int first, int generations,
             int parity) {
    for (int p = 0; p < planes; ++p)
        deal<count, false>(now[p] + first);
    for (int done = 0; done < generations; ++done) {
        const Logic& logic = program.logic[(parity + done) & 1];
        for (int p = 0; p < planes; ++p) {
            now[p][first - 1] = rotated<-1>(now[p][first + count - 1]);
            now[p][first + count] = rotated<1>(now[p][first]);
        }
        if constexpr (Steps::streams || (Steps::mostPlanes == 1 && count == stripRows)) {
            Steps::step(program, logic, WindowStrip{now, now, first}, count);
        } else {
            DealtPlane next[Steps::mostPlanes];
            for (int at = first; at < first + count; at += stripRows)
                Steps::step(program, logic, WindowStrip{now, next, at}, stripRows);
            for (int p = 0; p < planes; ++p) {
#pragma GCC unroll 32
                for (int i = first; i < first + count; ++i)
                    now[p][i] = next[p][i];
            }
        }
    }
    for (int p = 0; p < planes; ++p)
        deal<count, true>(now[p] + first);
}

/// Fills a window's planes by read(p, vectors), runs it, and hands them to write(p, vectors).
template <class Steps, class Read, class Write>
void runWindow(const Program& program, int generations, int parity, const Read& read,
               const Write& write) {
    const int planes = Steps::mostPlanes == maxPlanes ? program.planes : Steps::mostPlanes;
    DealtPlane now[Steps::mostPlanes];
    Word occupied = 0; // A bit for each vector.
    int p = 0;
    do {
        read(p, now[p] + 1);
#pragma GCC unroll 32
        for (int i = 0; i < windowVectors; ++i)
            occupied |= Word{overlap(now[p][i + 1], now[p][i + 1])} << i;
    } while (++p < planes);

    // A lone ship needs only half a window, and the empty tiles in its wake need none.
    constexpr int half = windowVectors / 2;
    constexpr bool halves = Steps::mostPlanes == 1 && half >= stripRows;
    if (occupied != 0) {
        const int spread = (generations + lanes - 1) / lanes;
        const int top = __builtin_ctzll(occupied) - spread;
        const int bottom = 64 - __builtin_clzll(occupied) + spread;
        if (!halves || bottom - top > half) {
            runRows<Steps, windowVectors>(program, planes, now, 1, generations, parity);
        } else if constexpr (halves) {
            const int first = top < 0 ? 0 : top < half ? top : half;
            runRows<Steps, half>(program, planes, now, 1 + first, generations, parity);
            // Whatever lies beyond the ship's reach has come round from the other end.
#pragma GCC unroll 32
            for (int i = 0; i < windowVectors; ++i)
                now[0][i + 1] &= splat(-Word{i >= top && i < bottom});
        }
    }
    for (p = 0; p < planes; ++p)
        write(p, now[p] + 1);
}

template <class Steps>
[[gnu::flatten, gnu::noinline]] unsigned stepTileOf(const Program& program,
                                                    const Word* const* around, Word* target,
                                                    int generations, int parity) {
    const auto read = [&](int p, Vector* vectors) {
#pragma GCC unroll 32
        for (int i = 0; i < windowVectors; ++i) {
            const int y = i * lanes - tileMargin + tileSide;
            const Word* const* three = around + y / tileSide * 3;
            const int at = p * tileSide + y % tileSide;
            vectors[i] = load(three[0] + at) >> tileSide | load(three[1] + at) |
                         load(three[2] + at) << tileSide;
        }
    };
    Vector changed[3] = {}; // Near the top, anywhere, and near the bottom.
    const auto write = [&](int p, const Vector* vectors) {
#pragma GCC unroll 24
        for (int y = 0; y < tileSide; y += lanes) {
            const Vector cells = vectors[(y + tileMargin) / lanes] & tileBits;
            const Vector difference = cells ^ load(target + p * tileSide + y);
            store(target + p * tileSide + y, cells);
            changed[y < tileMargin ? 0 : y < tileSide - tileMargin ? 1 : 2] |= difference;
        }
    };
    runWindow<Steps>(program, generations, parity, read, write);

    changed[1] |= changed[0] | changed[2];
    unsigned reached = 0;
#pragma GCC unroll 9
    for (int i = 0; i < 9; ++i)
        reached |= unsigned{overlap(changed[i / 3], splat(tileColumns[i % 3]))} << i;
    return reached;
}

template <class Steps>
[[gnu::flatten, gnu::noinline]] void stepPatchesOf(const Program& program,
                                                   const Word* const* quarters, Word* centre,
                                                   int generations, int parity) {
    constexpr int patchVectors = patchWords / lanes;
    constexpr Word lowHalf = 0xffffffff;
    const auto read = [&](int p, Vector* vectors) {
#pragma GCC unroll 16
        for (int i = 0; i < 2 * patchVectors; ++i) {
            const int south = i / patchVectors;
            const int at = p * patchWords + i % patchVectors * lanes;
            const Vector west = load(quarters[2 * south] + at);
            const Vector east = load(quarters[2 * south + 1] + at);
            vectors[i + south * patchVectors] = (west & lowHalf) | east << 32;
            vectors[i + (south + 1) * patchVectors] = west >> 32 | (east & ~lowHalf);
        }
    };
    const auto write = [&](int p, const Vector* vectors) {
#pragma GCC unroll 8
        for (int i = 0; i < patchVectors; ++i)
            store(centre + p * patchWords + i * lanes,
                  choose(splat(lowHalf), vectors[patchVectors + i] >> 16,
                         vectors[2 * patchVectors + i] << 16));
    };
    runWindow<Steps>(program, generations, parity, read, write);
}

template <class Steps>
constexpr Routines routinesFor{[](const Program& program, const Rows& rows, int parity) {
                                   stepRowsOf<Steps>(program, rows, parity);
                               },
                               stepTileOf<Steps>, stepPatchesOf<Steps>};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
