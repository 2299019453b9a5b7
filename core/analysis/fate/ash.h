#pragma once

#include "analysis/objects/object_finder.h"

namespace lifeboat {

/// A world that holds only periodic objects, which will never disturb each other.
struct Ash {
    /// The objects' cells at any generation, as if they had always been there.
    Pattern patternAt(Generation when) const;
    /// When all the objects are in the same phase again; nothing if that is past counting.
    std::optional<Generation> period() const;

    std::vector<Object> objects;
    Topology topology;
    Generation generation = 0; ///< That of the objects' first phases.
    /// From this generation on, no ship comes within reach of anything on another course.
    Generation clearFrom = 0;
};

/// Proves that the world is ash half a window after `from`, with no period above `window`, or gives
/// nothing. It leaves the engine at some later generation.
std::optional<Ash> separateAsh(const Snapshot& from, Generation window, const Budget& budget,
                               Engine& engine, ObjectFinder& finder, Progress& progress);

} // namespace lifeboat
