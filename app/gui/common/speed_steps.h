#pragma once

#include "model/life_model.h"

#include <cmath>

namespace lifeboat {

// The speeds that can be chosen. Each step is a factor of √2.

/// The step before it asks for about six billion generations a second.
constexpr int fullSpeedStep = 68;

inline double speedAtStep(int step) {
    return step >= fullSpeedStep ? LifeModel::fullSpeed
                                 : LifeModel::slowestSpeed * std::exp2(step / 2.0);
}

inline int stepOfSpeed(double speed) {
    return std::min(static_cast<int>(std::lround(2 * std::log2(speed / LifeModel::slowestSpeed))),
                    fullSpeedStep);
}

} // namespace lifeboat
