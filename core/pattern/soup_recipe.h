#pragma once

#include "base/progress.h"
#include "pattern/symmetry.h"

namespace lifeboat {

/// All that decides a random fill, apart from its area.
struct SoupRecipe {
    double density = 0.5;
    Symmetry symmetry = Symmetry::None;
    std::uint64_t seed = 0;

    friend bool operator==(const SoupRecipe&, const SoupRecipe&) = default;
};

/// Fills `area` at random, as dense with a symmetry as without. Only a square has eight mirror
/// images, so those fill the largest one in its middle. Throws Error and Cancelled.
Pattern makeSoup(const Rect& area, const SoupRecipe& recipe, Progress* progress = nullptr);

} // namespace lifeboat
