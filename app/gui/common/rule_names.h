#pragma once

#include "rules/rule.h"

#include <QString>

namespace lifeboat {

/// The rule's common name, such as "Life"; empty if it has none.
QString commonName(const Rule& rule);
/// The common name, or else the spelling.
QString nameOrSpelling(const Rule& rule);
/// A sentence on what it is like; empty if there is none.
QString ruleDescription(const Rule& rule);

} // namespace lifeboat
