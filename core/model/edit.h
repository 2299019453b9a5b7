#pragma once

#include "rules/snapshot.h"

#include <optional>

namespace lifeboat {

/// One change to a world, as a value. It holds only what changes, so it can be replayed.
struct Edit {
    /// Gives these cells a state; 0 kills them.
    static Edit painting(const Pattern& cells, State state);

    /// Cells that would lie outside the world are left out.
    Snapshot appliedTo(Snapshot snapshot) const;
    /// One edit with the effect of this one and then `next`. Both change cells only.
    Edit then(const Edit& next) const;
    bool changesCellsOnly() const { return !rule && !topology; }

    Pattern erased{}; ///< Killed first.
    Pattern added{};  ///< Then put on top.
    std::optional<Rule> rule{};
    std::optional<Topology> topology{};
};

} // namespace lifeboat
