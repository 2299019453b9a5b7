#pragma once

#include "analysis/inquiry/metered_engine.h"

namespace lifeboat {

/// Cells in the order that Pattern::cells() gives them: row by row.
using Cells = std::vector<Cell>;

Cells translatedCells(Cells cells, Point by);
Pattern patternOf(const Cells& cells);
void sortByRow(Cells& cells);

/// The phases of something that repeats, perhaps further along.
struct Cycle {
    /// A cycle with more cells than this, over all its phases, is not kept whole.
    static constexpr std::size_t maxCells = 4'000'000;

    /// What stands in for the phases that an oscillator of very long period does not keep.
    struct Outline {
        Generation spacing = 1; ///< Between the phases that are kept.
        Cells envelope;         ///< Every cell that is ever occupied.
        Snapshot start;
        Walls walls;
    };

    Generation period() const { return std::ssize(populations); }
    /// The cells `age` generations after the first phase, or before it if negative.
    Cells cellsAfter(Generation age) const;

    std::vector<Cells> phases; ///< Every one, unless there is an outline.
    Point shift{};
    std::vector<std::int64_t> populations{}; ///< Of every phase.
    double heat = 0; ///< The mean number of cells that are born or die in a generation.
    std::shared_ptr<const Outline> outline{};
};

/// Runs `start` until it recurs, for at most `maxPeriod` generations.
std::optional<Cycle> findCycle(const Snapshot& start, Generation maxPeriod, MeteredEngine& engine);

} // namespace lifeboat
