#pragma once

#include "pattern/pattern.h"

#include <string>

namespace lifeboat {

/// A kind of object that repeats for ever when left alone.
struct Species {
    bool moves() const { return shift != Point{}; }

    /// The same in every phase and orientation. Empty for cells of more than two states, and for
    /// what the world's edge holds in shape.
    std::string apgcode;
    Generation period = 1;
    Point shift; ///< How far the example moves in one period.
    Pattern example;
    bool needsEdge = false; ///< It would not behave the same on the endless plane.
};

/// All the objects of one species.
struct Tally {
    Species species;
    std::int64_t count = 0;
    Pattern cells; ///< Of them all, where they lie.
};

/// How hard an analysis tries before it says "unknown".
struct Budget {
    Generation generations = 200'000;
    /// The population, summed over the generations run.
    Count cellGenerations = 5'000'000'000;
};

/// Such as `c/4`, `2c/7` or `(2,1)c/6`.
std::string speedText(Point shift, Generation period);

} // namespace lifeboat
