#pragma once

#include "snapshot.h"

namespace lifeboat {

// The cells that belong together with one cell. Any thread may call these.

/// The cells in the same state as `start` that join it edge to edge. Throws Error if they have no
/// bound, or reach over 2,048 cells from it.
Pattern floodRegion(const Snapshot& world, Point start);

/// The cells at or beside `start`, and all that come within two cells of them in turn, since those
/// can affect each other. Empty if there are none; nothing if there are more than `most`.
std::optional<Pattern> clusterAt(const Pattern& pattern, Point start, std::size_t most);

} // namespace lifeboat
