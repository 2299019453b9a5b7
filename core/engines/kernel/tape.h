#pragma once

#include "engines/kernel/dealing.h"
#include "engines/kernel/span.h"

/// Runs parts of many windows of one plane together. Their rows are laid end to end on a tape, so
/// that no lane is idle, and no generation of a small part waits for the one before.
namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Some rows of a window, and some columns of those. The rest of it counts as empty.
struct Piece {
    Vector rowsFrom(int y) const { return turned(loadSome(words, rows, y), east) & columns; }

    const Word* words; ///< Where the window's first row would be.
    Word rows;
    Word columns;
    int east; ///< How far the words are to be moved.
};

/// Holds parts of a batch of windows, which are to run for at most tileMargin generations.
class Tapes {
public:
    explicit Tapes(int generations) : generations_(generations) {}

    /// After run(), the piece is what the window becomes in the area wanted, which is no taller
    /// than a tile.
    Piece lay(const Word* window, const Occupancy& occupied, const Area& wanted) {
        const Word someRows = occupied.rows & wanted.rows.grown(generations_).within({}).bits();
        const Word someColumns =
            occupied.columns & wanted.columns.grown(generations_).within({}).bits();
        if (someRows == 0 || someColumns == 0)
            return {window, 0, 0, 0};
        const Span live = Span::of(someRows);
        const Span rows = wanted.rows.within(live.grown(generations_));
        const Span reach = Span::of(someColumns).grown(generations_).within({});
        const Span columns = wanted.columns.within(reach);
        const Span read = columns.grown(generations_).within(reach);
        const bool narrow = read.size() <= windowSide / 2;
        const int left = narrow ? read.from : 0;

        // What is wanted depends on empty rows too, which it may share with the next piece.
        Tape& tape = tapes_[narrow];
        const int above = live.from - rows.grown(generations_).from;
        Word* const first = tape.words + tape.end + (above > tape.gap ? above : tape.gap);
        const Word kept = narrow ? lowHalf : ~Word{0};
        const Word laid = someRows >> live.from;
        int y = 0;
        for (; y < live.size(); y += quarterSide) {
#pragma GCC unroll 8
            for (int i = 0; i < quarterSide; i += lanes)
                store(first + y + i, loadSome(window + live.from + y, laid >> y, i) >> left & kept);
        }
#pragma GCC unroll 8
        for (int i = 0; i < widestGap; i += lanes)
            store(first + y + i, Vector{});
        tape.end = static_cast<int>(first - tape.words) + live.size();
        tape.gap = rows.grown(generations_).to - live.to;
        return {first - live.from, rows.bits(), columns.bits(), left};
    }

    template <class Steps>
    void run(const Program& program, int parity) {
        runTape<Steps, false>(program, parity);
        runTape<Steps, true>(program, parity);
    }

private:
    static constexpr int widestGap = 2 * tileMargin;
    /// Machine code and ByLife take rows in groups.
    static constexpr int groupVectors = lanes == 8 ? 2 : 4;
    /// With room to round up a narrow tape, and for dealing it.
    static constexpr int mostRows =
        largestBatch * windowSide + 2 * widestGap + (2 * groupVectors + lanes) * lanes;

    struct Tape {
        Tape() {
            for (int y = 0; y < widestGap; y += lanes)
                store(words + y, Vector{});
        }

        alignas(64) Word words[mostRows];
        int end = 0;
        int gap = 0; ///< The empty rows that the last piece needs after `end`.
    };

    template <class Steps, bool narrow>
    [[gnu::flatten, gnu::noinline]] void runTape(const Program& program, int parity) {
        Tape& tape = tapes_[narrow];
        if (tape.end == 0)
            return;
        constexpr int groupRows = (narrow ? 2 : 1) * lanes * groupVectors;
        const int groups = (tape.end + tape.gap + groupRows - 1) / groupRows;
        const int count = groups * groupVectors;
        for (int y = 0; y < groupRows + lanes; y += lanes)
            store(tape.words + tape.end + tape.gap + y, Vector{});

        // Each generation overwrites the one before, starting one vector earlier.
        Vector dealt[tileMargin + mostRows / lanes + 2 * stripRows];
        Vector* now = dealt + tileMargin;
        deal<narrow>(tape.words, now, count);
        for (int done = 0; done < generations_; ++done, --now) {
            const Logic& logic = program.logic[(parity + done) & 1];
            closeEnds<narrow>(now, count);
            if constexpr (Steps::streams)
                Steps::step(program, logic, DealtStrip<narrow>{now, now - 1}, count);
            else if constexpr (thisSet != InstructionSet::Portable)
                for (int at = 0; at < count; at += windowVectors)
                    logic.dealt[narrow](now + at, now + at - 1, count - at);
            else
                for (int at = 0; at < count; at += stripRows)
                    Steps::step(program, logic, DealtStrip<narrow>{now + at, now + at - 1},
                                count - at < stripRows ? count - at : stripRows);
        }
        gather<narrow>(now, tape.words, count);
    }

    Tape tapes_[2]; ///< The second is narrow.
    int generations_;
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
