#pragma once

#include "rules/snapshot.h"

namespace lifeboat {

/// Cells that never change, and kill what touches them. Analysis takes them for part of the world,
/// like its edges, and not for part of the pattern.
struct Walls {
    bool empty() const { return cells.empty(); }

    Pattern cells{};
    Rule rule{}; ///< The one in which they are walls.
};

Walls wallsOf(const Snapshot& snapshot);

/// The cells that analysis describes, with no walls, trails or marks, in a rule that has none.
Snapshot lifeOf(const Snapshot& snapshot);

} // namespace lifeboat
