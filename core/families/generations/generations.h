#pragma once

#include "rules/rule_catalog.h"

namespace lifeboat {

/// Rules in which a cell that dies fades through further states, such as `345/2/4`.
RuleFamily generationsFamily();

} // namespace lifeboat
