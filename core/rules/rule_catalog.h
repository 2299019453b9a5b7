#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace lifeboat {

class RuleDefinition;

/// A well-known rule. A catalogue reads both its name and its spelling.
struct NamedRule {
    std::string_view name;
    std::string_view spelling;
    /// A rule that has one is offered to newcomers, and its spelling must be the canonical one.
    std::string_view description{};
};

/// A row of the catalogue.
struct RuleFamily {
    /// Takes a spelling with no spaces in it. Gives null if it is not one of this family's, and
    /// throws Error if it looks like one but has a mistake.
    std::function<std::shared_ptr<const RuleDefinition>(std::string_view spelling)> read;
    std::vector<NamedRule> names{};
};

/// The families of rules that can be read, as a value. Any thread may use it.
class RuleCatalog {
public:
    explicit RuleCatalog(std::vector<RuleFamily> families) : families_(std::move(families)) {}
    /// Lifeboat's own families. families/built_in.cpp defines this, so that the layers below it
    /// can have a default without knowing any family.
    static const RuleCatalog& builtIn();
    RuleCatalog with(RuleFamily family) const;

    /// Reads a name, or asks each family in turn. If none takes the text, it throws the Error of
    /// the last one that found a mistake in it.
    std::shared_ptr<const RuleDefinition> read(std::string_view text) const;
    /// The rules worth offering to a newcomer, Life first.
    std::vector<NamedRule> offered() const;

private:
    std::string_view spellingOfName(std::string_view text) const;

    std::vector<RuleFamily> families_;
};

} // namespace lifeboat
