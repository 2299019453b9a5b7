#pragma once

#include "pattern/pattern.h"

namespace lifeboat {

/// How large a pattern is to an engine that stores every part of it, and to one that shares.
struct LeafCount {
    double placed = 0;
    double distinct = 0;
};

/// Costs what the distinct nodes cost.
LeafCount countLeaves(const Pattern& pattern);

} // namespace lifeboat
