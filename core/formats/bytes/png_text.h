#pragma once

#include "base/progress.h"

#include <string>
#include <string_view>

namespace lifeboat {

/// The keyword of the text chunk in which an exported picture carries its pattern.
constexpr std::string_view pngPatternKeyword = "Lifeboat RLE";
/// A pattern too long for a text chunk is gzipped, and spread over private chunks of this type.
constexpr std::string_view pngPatternChunk = "lfBt";

bool isPng(std::string_view bytes);

/// The pattern that a PNG carries. Throws Error if it has none. Any thread may call it.
std::string patternTextInPng(std::string_view bytes, Progress& progress);

} // namespace lifeboat
