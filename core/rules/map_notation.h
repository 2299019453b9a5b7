#pragma once

#include "rules/conditions.h"

namespace lifeboat {

// MAP notation spells a rule's whole table in base64. Any thread may call these.

/// Reads what follows `MAP`: the table, then perhaps `/` and a number of states. Throws Error.
Conditions parseMapNotation(std::string_view text);

/// What follows `MAP`, without the number of states.
std::string mapNotation(const Conditions& conditions);

} // namespace lifeboat
