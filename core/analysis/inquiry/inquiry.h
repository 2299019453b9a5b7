#pragma once

#include "analysis/inquiry/reach.h"
#include "analysis/inquiry/walls.h"
#include "analysis/inquiry/work_meter.h"

namespace lifeboat {

/// What all the steps of one analysis share. One thread at a time may use it.
struct Inquiry {
    Rule rule; ///< That of lifeOf() the world.
    WorkMeter meter;
    Walls walls{};
    Reach reach{rule};
};

} // namespace lifeboat
