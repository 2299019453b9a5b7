#pragma once

#include "pattern/pattern.h"
#include "rules/lattice.h"

#include <string>

namespace lifeboat {

/// A kind of object that repeats for ever when left alone.
struct Species {
    bool moves() const { return shift != Point{}; }

    /// The same in every phase and orientation. Empty for cells of more than two states, and for
    /// what a wall or the world's edge holds in shape.
    std::string apgcode;
    Generation period = 1;
    Point shift;       ///< How far the example moves in one period.
    std::string speed; ///< As speedText() gives it.
    Pattern example;
    std::int64_t leastPopulation = 0; ///< Over its phases.
    bool needsEdge = false;           ///< It would not behave the same on the endless plane.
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
    /// For the run and its proofs together. It is counted, not timed, so an answer is the same on
    /// every machine, but a unit takes about a nanosecond.
    Count work = 4'000'000'000;
};

/// Such as `c/4`, `2c/7` or `(2,1)c/6`: the same for every turn of the lattice. Empty if it stays
/// put.
std::string speedText(Point shift, Generation period, Lattice lattice);

} // namespace lifeboat
