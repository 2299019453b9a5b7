#pragma once

#include "engines/engine.h"

#include <optional>

namespace lifeboat {

/// Cells in the order that Pattern::cells() gives them: row by row.
using Cells = std::vector<Cell>;

Cells translatedCells(Cells cells, Point by);
Pattern patternOf(const Cells& cells);
void sortByRow(Cells& cells);

/// Every phase of something that repeats, perhaps further along.
struct Cycle {
    /// A cycle with more cells than this, over all its phases, is not kept.
    static constexpr std::size_t maxCells = 4'000'000;

    Generation period() const { return static_cast<Generation>(phases.size()); }
    /// The cells `age` generations after the first phase, or before it if negative.
    Cells cellsAfter(Generation age) const;
    /// The mean number of cells that are born or die in a generation.
    double heat(const Rule& rule) const;

    std::vector<Cells> phases;
    Point shift;
};

/// How far `start` has moved, if the engine now holds just its cells again and will go on alike.
std::optional<Point> recurrence(const Snapshot& start, Engine& engine);

/// Runs `start` until it recurs, for at most `maxPeriod` generations.
std::optional<Cycle> findCycle(const Snapshot& start, Generation maxPeriod, Engine& engine,
                               Progress& progress);

} // namespace lifeboat
