#pragma once

#include "engines/kernel/window_run.h"

/// Kernel::stepTiles for a family's Steps.
namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr Span tileSpan{tileMargin, tileMargin + tileSide};

inline void prefetchAfter(const Visits& visits, int index) {
    const Visit& visit = visits.first[index + 1 < visits.count ? index + 1 : index];
    constexpr int line = 8;
#pragma GCC unroll 3
    for (int x = 0; x < 3; ++x) {
        __builtin_prefetch(visit.around[x] + tileSide - line);
        __builtin_prefetch(visit.around[6 + x]);
#pragma GCC unroll 6
        for (int y = 0; y < tileSide; y += line)
            __builtin_prefetch(visit.around[3 + x] + y);
    }
#pragma GCC unroll 6
    for (int y = 0; y < tileSide; y += line)
        __builtin_prefetch(visit.target + y);
    __builtin_prefetch(visit.recent->digests + recentVisits - 1);
}

inline void readWindow(const Visit& visit, int plane, Vector* vectors) {
#pragma GCC unroll 32
    for (int i = 0; i < windowVectors; ++i) {
        const int y = i * lanes - tileMargin + tileSide;
        const Word* const* three = visit.around + y / tileSide * 3;
        const int at = plane * tileSide + y % tileSide;
        vectors[i] =
            load(three[0] + at) >> tileSide | load(three[1] + at) | load(three[2] + at) << tileSide;
    }
}

/// Writes over a tile, and notes where it changes.
class TileWriter {
public:
    /// rows(y) gives a vector of the tile's rows, with their margins empty.
    template <class Rows>
    void write(Word* target, const Rows& rows) {
#pragma GCC unroll 24
        for (int y = 0; y < tileSide; y += lanes) {
            const Vector cells = rows(y);
            changed_[(y + tileMargin) / quarterSide] |= cells ^ load(target + y);
            store(target + y, cells);
        }
    }

    Changes changes(bool isRecalled) const {
        const std::uint32_t changed = bytesInUse(changed_);
        Changes all{0, isRecalled ? recalled : 0};
#pragma GCC unroll 4
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Changes& some = changesTable.of[quarter][changed >> (8 * quarter + 1) & 63];
            all = {all.firstEight | some.firstEight, all.last | some.last};
        }
        return all;
    }

private:
    Vector changed_[4] = {}; ///< In each quarter of the window's rows.
};

template <class Steps>
[[gnu::flatten, gnu::noinline]] void stepTilesOf(const Program& program, const Visits& visits,
                                                 int parity) {
    for (int i = 0; i < visits.count; ++i) {
        prefetchAfter(visits, i);
        Visit& visit = visits.first[i];
        TileWriter writer;
        runWindow<Steps>(
            program, visits.generations, parity,
            [&](int p, Vector* to) { readWindow(visit, p, to); },
            [&](int p, const Vector* from) {
                writer.write(visit.target + p * tileSide,
                             [&](int y) { return from[(tileMargin + y) / lanes] & tileBits; });
            });
        visit.changes = writer.changes(false);
    }
}

} // namespace lifeboat::kernel::LIFEBOAT_ISA
