#include "common/rule_names.h"

namespace lifeboat {
namespace {

NamedRule namedRuleFor(const Rule& rule) {
    const std::vector<NamedRule> offered = RuleCatalog::builtIn().offered();
    const auto named = std::ranges::find(offered, rule.toString(), &NamedRule::spelling);
    return named == offered.end() ? NamedRule() : *named;
}

} // namespace

QString commonName(const Rule& rule) {
    return QString::fromUtf8(namedRuleFor(rule).name);
}

QString nameOrSpelling(const Rule& rule) {
    const QString name = commonName(rule);
    return name.isEmpty() ? QString::fromStdString(rule.toString()) : name;
}

QString ruleDescription(const Rule& rule) {
    return QString::fromUtf8(namedRuleFor(rule).description);
}

} // namespace lifeboat
