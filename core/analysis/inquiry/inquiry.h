#pragma once

#include "analysis/inquiry/effort.h"
#include "analysis/inquiry/reach.h"
#include "analysis/inquiry/walls.h"

namespace lifeboat {

/// What all the steps of one analysis share. One thread at a time may use it.
struct Inquiry {
    Rule rule; ///< That of lifeOf() the world.
    Effort effort;
    Walls walls{};
    Reach reach{rule};
};

} // namespace lifeboat
