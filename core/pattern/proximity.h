#pragma once

#include "pattern/pattern.h"

#include <optional>

namespace lifeboat {

// What lies near a cell, at a cost that owes little to the pattern's size. Any thread may call
// these.

/// Cells further apart than this have no neighbour in common, so they cannot interact.
constexpr Coord interactionRange = 2;

/// The cell at or beside `start`, and all that are linked to it by steps of at most `gap` in x and
/// in y. Empty if there is none; nothing if there are more than `most`.
std::optional<Pattern> clusterAt(const Pattern& pattern, Point start, std::size_t most,
                                 Coord gap = interactionRange);

/// The bounds of some life near `from`, though not always the nearest. The pattern is not empty.
Rect lifeNear(const Pattern& pattern, Point from);

} // namespace lifeboat
