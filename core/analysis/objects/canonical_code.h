#pragma once

#include "analysis/objects/cycle.h"

namespace lifeboat {

/// The cycle's apgcode: the shortest, then the first in ASCII order, over its phases and over the
/// orientations that the rule cannot tell apart. The first phase belongs to `generation`.
/// With more than two states it gives a like code, a field for each bit of state, that is good
/// only for comparing. Empty if the cells are spread too widely to spell out.
std::string canonicalCode(const Cycle& cycle, const Rule& rule, Generation generation);

} // namespace lifeboat
