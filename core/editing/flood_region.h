#pragma once

#include "rules/snapshot.h"

namespace lifeboat {

/// The cells in the same state as `start` that join it edge to edge. Throws Error if they have no
/// bound, or reach over 2,048 cells from it. Any thread may call it.
Pattern floodRegion(const Snapshot& world, Point start);

} // namespace lifeboat
