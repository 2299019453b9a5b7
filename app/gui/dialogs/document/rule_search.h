#pragma once

#include "rules/rule_catalog.h"

#include <QList>

namespace lifeboat {

/// The places in `names` of the rules that match by name, spelling or description, best first. With
/// no query, only the rules that are worth offering to a newcomer.
QList<int> searchRuleNames(const std::vector<NamedRule>& names, const QString& query);

} // namespace lifeboat
