#pragma once

#include "analysis/species.h"
#include "cli/command.h"

#include <cstdint>

namespace lifeboat::cli {

// Setters and options that several commands share. Each keeps a reference to its target.

Setter storeText(std::string& target);
Setter storeFlag(bool& target);
/// Reads `1000`, `1e9` or `2^30`.
Setter storeCount(std::int64_t& target, std::int64_t least = 0, std::int64_t most = INT64_MAX);
/// Reads a time above 0, such as `60` or `0.5`.
Setter storeSeconds(double& target, double most = 1e9);

/// Reads `HEIGHTxWIDTH` or `ROWxCOL`, each at least 1, as y and x. `form` names it in the Error.
Point parseRowsByColumns(const std::string& text, const std::string& form);

Option patternArgument(std::string& target);
Option optionalPatternArgument(std::string& target);
Option patternArguments(std::vector<std::string>& target);
Option jsonFlag(bool& target);
Option threadsOption(int& target);
/// `--limit`, which puts a number of generations in place of the whole budget.
Option limitOption(Budget& target);
Option engineOption(std::string& target);
/// `-o`, for a pattern file. Its name is checked before any work is done.
Option outputOption(std::string& target);
/// Throws UsageError if both `--json` and `-o` ask for standard output.
void checkOutputsDiffer(bool json, const std::string& output);

inline Option required(Option option) {
    option.required = true;
    return option;
}

} // namespace lifeboat::cli
