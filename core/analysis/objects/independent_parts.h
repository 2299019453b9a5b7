#pragma once

#include "analysis/objects/cycle.h"

namespace lifeboat {

/// Splits the first phase of a cycle on the plane into parts that would each run alone just as
/// they run together. Two blocks side by side are two parts; a pulsar's twelve bars are one.
/// The first phase belongs to `generation`.
std::vector<Cells> independentParts(const Cycle& cycle, Generation generation, Inquiry& inquiry);

} // namespace lifeboat
