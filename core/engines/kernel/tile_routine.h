#pragma once

#include "engines/kernel/memo.h"
#include "engines/kernel/window_run.h"

/// Kernel::stepTile for a family's Steps.
namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr int marginVectors = tileMargin / lanes;
constexpr Span tileSpan{tileMargin, tileMargin + tileSide};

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
    /// rows(y) gives a vector of the tile's rows.
    template <class Rows>
    void write(Word* target, const Rows& rows) {
#pragma GCC unroll 24
        for (int y = 0; y < tileSide; y += lanes) {
            const Vector cells = rows(y) & tileBits;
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
[[gnu::flatten, gnu::noinline]] Changes stepTileOf(const Program& program, const Visit& visit,
                                                   int generations, int parity) {
    TileWriter writer;
    runWindow<Steps>(
        program, generations, parity, {tileSpan, tileSpan},
        [&](int p, Vector* to) { readWindow(visit, p, to); },
        [&](int p, const Vector* from) {
            writer.write(visit.target + p * tileSide,
                         [&](int y) { return from[marginVectors + y / lanes]; });
        });
    return writer.changes(false);
}

/// The same for one plane, with a Memo. A lone ship is remembered apart from where it is, so one
/// answer serves it all the way. A fuller window is remembered once it has come round again.
template <class Steps>
class RememberingVisit {
public:
    [[gnu::flatten, gnu::noinline]] static Changes run(const Program& program, const Visit& visit,
                                                       int generations, int parity) {
        return RememberingVisit(program, visit, generations, parity).step();
    }

private:
    /// With its growth, a cluster this large fills half the rows of a window.
    static constexpr int clusterRows = windowSide / 2 - 2 * tileMargin;
    static constexpr int grownRows = windowSide / 2;

    RememberingVisit(const Program& program, const Visit& visit, int generations, int parity)
        : program_(program), visit_(visit), generations_(generations), parity_(parity) {}

    Changes step() {
        readWindow(visit_, 0, window_);
        const Word rows = occupiedRows(window_);
        if (rows == 0)
            return finish([](int) { return Vector{}; }, true);
        const Area occupied{Span::of(rows), Span::of(occupiedColumns(window_, windowVectors))};
        if (visit_.memo && occupied.rows.size() <= clusterRows &&
            occupied.columns.size() <= tileSide)
            return stepCluster(occupied);
        return stepWhole(occupied);
    }

    /// What a change in these quarters of the window can reach in the tile.
    static Span reachOf(unsigned quarters) {
        const Span span = Span::of(quarters);
        return Span{span.from * quarterSide, span.to * quarterSide}
            .grown(tileMargin)
            .within(tileSpan);
    }

    Changes stepWhole(const Area& occupied) {
        Question<windowSide, tileSide> question(window_, sort(0));
        const bool recurring = visit_.memo && recurs(*visit_.recent, question.digest());
        if (const Word* answer = recurring ? question.answerIn(*visit_.memo) : nullptr)
            return finish([&](int y) { return load(answer + y); }, true);

        const Area stirred{reachOf(visit_.stir & 15U), reachOf(visit_.stir >> 4U)};
        Vector later[windowVectors];
        runPlane<Steps>(program_, window_, later, occupied, stirred, generations_, parity_);
        const Word rows = stirred.rows.bits() >> tileMargin;
        const Word columns = stirred.columns.bits();
        const Word* const before = visit_.target;
        const Changes changes = finish(
            [&](int y) {
                const Word fresh = columns & -(rows >> (y & -tileMargin) & 1);
                return choose(splat(fresh), later[marginVectors + y / lanes], load(before + y));
            },
            false);
        if (recurring)
            question.keep(*visit_.memo, visit_.target);
        return changes;
    }

    Changes stepCluster(const Area& occupied) {
        constexpr int lowest = windowSide - clusterRows;
        const int top = occupied.rows.from < lowest ? occupied.rows.from : lowest;
        const int left = occupied.columns.from;
        Vector cluster[clusterRows / lanes];
#pragma GCC unroll 8
        for (int y = 0; y < clusterRows; y += lanes)
            cluster[y / lanes] = loadAcross(window_, top + y) >> left << tileMargin;
        Question<clusterRows, grownRows> question(cluster, sort(1));
        const Word* grown = question.answerIn(*visit_.memo);
        const bool isRecalled = grown != nullptr;
        Vector later[windowVectors];
        if (!isRecalled) {
            for (int i = 0; i < windowVectors; ++i) {
                const int at = i - marginVectors;
                window_[i] = at >= 0 && at < clusterRows / lanes ? cluster[at] : Vector{};
            }
            const Area moved{{tileMargin, tileMargin + clusterRows},
                             {tileMargin, tileMargin + occupied.columns.size()}};
            runPlane<Steps>(program_, window_, later, moved, {}, generations_, parity_);
            grown = reinterpret_cast<const Word*>(later);
            question.keep(*visit_.memo, grown);
        }

        // The answer's first row is a margin above `top`, and so two above the tile's row `top`.
        const int east = left > tileMargin ? left - tileMargin : 0;
        const int west = left > tileMargin ? 0 : tileMargin - left;
        return finish(
            [&](int y) {
                return loadAmongZeros(grown, grownRows, y + 2 * tileMargin - top) << east >> west;
            },
            isRecalled);
    }

    unsigned sort(unsigned isCluster) const {
        return isCluster << 4 | unsigned(parity_) << 3 | unsigned(generations_ - 1);
    }

    template <class Rows>
    Changes finish(const Rows& rows, bool isRecalled) const {
        TileWriter writer;
        writer.write(visit_.target, rows);
        return writer.changes(isRecalled);
    }

    Vector window_[windowVectors + 1]; ///< The last is only for loadAcross.
    const Program& program_;
    const Visit& visit_;
    int generations_;
    int parity_;
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
