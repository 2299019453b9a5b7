#pragma once

#include "base/progress.h"
#include "pattern/pattern.h"

namespace lifeboat {

/// The largest soup, in cells: 65,536 squared.
constexpr Count maxSoupArea = Count{1} << 32;

/// Fills `area` at random. One seed gives the same cells on every machine and in every release,
/// wherever the area lies. Throws Error past maxSoupArea, and Cancelled.
Pattern makeSoup(const Rect& area, double density, std::uint64_t seed,
                 Progress* progress = nullptr);

} // namespace lifeboat
