#pragma once

#include "rules/rule_file.h"

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace lifeboat {

class Rule;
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
    std::function<std::shared_ptr<const RuleDefinition>(std::string_view spelling)> read{};
    std::vector<NamedRule> names{};
    /// In place of `read`, for rules that files define. It is asked once no family has read the
    /// spelling, and throws Error if there is no such file, or a fault in it.
    std::function<std::shared_ptr<const RuleDefinition>(std::string_view name, const RuleSearch&)>
        find{};
    /// Names that give way to every other name, spelling and rule file.
    std::span<const NamedRule> aliases{};
};

/// The families of rules that can be read, as a value. Any thread may use it.
class RuleCatalog {
public:
    using Listener = std::function<void(const Rule&)>;

    explicit RuleCatalog(std::vector<RuleFamily> families) : families_(std::move(families)) {}
    /// Lifeboat's own families. families/built_in.cpp defines this, so that the layers below it
    /// can have a default without knowing any family.
    static const RuleCatalog& builtIn();
    RuleCatalog with(RuleFamily family) const;
    /// With rule files that came with a pattern. They are searched before any others.
    RuleCatalog withFiles(std::vector<RuleFile> files) const;
    /// With a folder of rule files, searched after those already given and before the usual ones.
    RuleCatalog withFolder(const std::filesystem::path& folder) const;
    /// Tells of each rule that Rule::parse reads with it, which is mostly before a file's cells.
    RuleCatalog withListener(Listener listener) const;
    const Listener& listener() const { return listener_; }
    /// Whether a file that came with the pattern has this rule's name.
    bool carries(std::string_view rule) const { return search_.carries(rule); }

    /// Reads a name, or asks each family in turn. If none takes the text, it throws the Error of
    /// the last one that found a mistake in it, or else MissingRule.
    std::shared_ptr<const RuleDefinition> read(std::string_view text) const;
    /// The rules worth offering to a newcomer, Life first.
    std::vector<NamedRule> offered() const;
    /// Every name that it reads: the families' own, then the aliases that those leave free.
    std::vector<NamedRule> names() const;
    /// A warning if this name means another rule as an alias; otherwise empty. A world may follow.
    std::string caution(std::string_view text) const;

private:
    const NamedRule* aliasCalled(std::string_view text) const;
    std::string_view spellingOfName(std::string_view text) const;

    std::vector<RuleFamily> families_;
    RuleSearch search_;
    Listener listener_;
};

} // namespace lifeboat
