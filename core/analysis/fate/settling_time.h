#pragma once

#include "analysis/fate/ash.h"

namespace lifeboat {

/// The first generation from which the run is nothing but `ash`. `checkpoints` are earlier moments
/// of that run, oldest first; the answer is never before the first of them.
Generation settlingTime(const Ash& ash, std::vector<Snapshot> checkpoints, MeteredEngine& engine);

} // namespace lifeboat
