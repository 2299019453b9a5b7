#pragma once

#include "engines/engine.h"

namespace lifeboat::cli {

/// The engine of this name, loaded. Throws UsageError, naming one that can, if it cannot run the
/// rule or the world.
std::unique_ptr<Engine> startEngine(const std::string& name, const Snapshot& snapshot,
                                    EngineOptions options = {});

/// Cuts the cells to the world, with a warning that counts those lost.
void cutToWorld(Snapshot& snapshot);

} // namespace lifeboat::cli
