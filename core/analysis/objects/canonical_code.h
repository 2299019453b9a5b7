#pragma once

#include "analysis/objects/cycle.h"

namespace lifeboat {

/// The cycle's apgcode: the shortest, then the first in ASCII order, over its phases and over the
/// rule's symmetries. The first phase belongs to `generation`.
/// With more than two states it gives a like code, a field for each bit of state, that is good
/// only for comparing. Empty if the cells are too many, or spread too widely, to spell out.
std::string canonicalCode(const Cycle& cycle, Generation generation, Inquiry& inquiry);

} // namespace lifeboat
