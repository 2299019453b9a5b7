#pragma once

#include "cli/command.h"
#include "formats/pattern_file.h"

namespace lifeboat::cli {

/// Reads the value of `--rule`, and warns of a name that others read differently. Throws Error.
RuleAndWorld parseRuleArgument(const std::string& text);

/// `--rule`, for a command that reads a pattern.
class RuleOption {
public:
    /// Its setter points to this object.
    Option option();
    /// Moves the pattern into the rule, and into its world if it names one, with a warning of any
    /// cells that do not fit.
    void applyTo(PatternFile& file) const;
    bool isGiven() const { return where_.has_value(); }

private:
    std::optional<RuleAndWorld> where_;
};

} // namespace lifeboat::cli
