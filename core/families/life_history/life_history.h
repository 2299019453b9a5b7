#pragma once

#include "rules/rule_catalog.h"

namespace lifeboat {

/// Life with trails, marks and walls.
RuleFamily lifeHistoryFamily();

} // namespace lifeboat
