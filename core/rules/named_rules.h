#pragma once

#include <span>
#include <string_view>

namespace lifeboat {

/// A well-known rule. Rule::parse reads both its name and its spelling, which is the canonical one.
struct NamedRule {
    std::string_view name;
    std::string_view spelling;
    std::string_view description;
};

/// The rules worth offering to a newcomer, Life first.
std::span<const NamedRule> namedRules();

/// Ignores letter case, spaces and punctuation, and knows more names than namedRules() offers.
/// Gives null for an unknown name.
const NamedRule* findNamedRule(std::string_view name);

} // namespace lifeboat
