#pragma once

#include "formats/pattern_file.h"

namespace lifeboat {

constexpr std::string_view builtInPrefix = "lib:";
inline bool namesBuiltInPattern(std::string_view argument) {
    return argument.starts_with(builtInPrefix);
}

/// Reads any PATTERN but a built-in one: a path, `-` for standard input, or an apgcode. Any thread
/// may call it. Throws Error and Cancelled.
PatternFile readFileArgument(const std::string& argument, Progress* progress,
                             const RuleCatalog& rules);

} // namespace lifeboat
