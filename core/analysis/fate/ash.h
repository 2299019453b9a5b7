#pragma once

#include "analysis/objects/object_finder.h"

namespace lifeboat {

/// A world that holds only periodic objects, which will never disturb each other.
struct Ash {
    /// The objects' cells at any generation, as if they had always been there.
    Pattern patternAt(Generation when, WorkMeter& meter) const;
    /// When all the objects are in the same phase again; nullopt if that is past counting.
    std::optional<Generation> period() const;

    std::vector<Object> objects;
    Topology topology;
    Generation generation = 0; ///< That of the objects' first phases.
    /// From this generation on, no ship comes within reach of a wall, or of anything on another
    /// course.
    Generation clearFrom = 0;
};

/// Proves that the world is ash half a window after `from`, with no period above `window`, or gives
/// nullopt. It leaves the engine at some later generation.
std::optional<Ash> separateAsh(const Snapshot& from, Generation window, MeteredEngine& engine,
                               ObjectFinder& finder);

/// Proves that a plane is ash as it stands, without running it, or gives nullopt. It needs every
/// cluster of cells to have a short period and room around it, and costs nothing for empty space.
std::optional<Ash> separateScatteredAsh(const Snapshot& now, ObjectFinder& finder,
                                        Inquiry& inquiry);

} // namespace lifeboat
