#pragma once

#include "base/progress.h"

#include <string>
#include <string_view>

namespace lifeboat {

/// The keyword of the text chunk in which an exported picture carries its pattern.
constexpr std::string_view pngPatternKeyword = "Lifeboat RLE";

bool isPng(std::string_view bytes);

/// The pattern that a PNG carries. Throws Error if it has none. Any thread may call it.
std::string patternTextInPng(std::string_view bytes, Progress& progress);

} // namespace lifeboat
