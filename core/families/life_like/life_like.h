#pragma once

#include "rules/rule_catalog.h"

namespace lifeboat {

/// Rules of two states on a 3×3 block, such as `B3/S23`, `B2-a/S12` and `B2/S34H`.
RuleFamily lifeLikeFamily();

} // namespace lifeboat
