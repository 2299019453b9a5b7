#pragma once

#include "rules/rule.h"

namespace lifeboat {

// MAP notation spells a rule's whole table in base64. Any thread may call these.

/// Reads what follows `MAP`: the table, then perhaps `/` and a number of states. Throws Error.
Rule parseMapNotation(std::string_view text);

/// What follows `MAP`, without the number of states.
std::string mapNotation(const Rule& rule);

} // namespace lifeboat
