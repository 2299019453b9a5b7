#pragma once

#include "pattern/pattern.h"

#include <string>
#include <string_view>

namespace lifeboat {

// An apgcode, such as `xq4_153`, names an object by its kind and its cells. Any thread may call
// these.

/// Whether the text has the form of an apgcode, even of a kind that holds no cells.
bool looksLikeApgcode(std::string_view text);

/// The cells of a whole code, counted from (0, 0). Throws Error.
Pattern decodeApgcode(std::string_view code);

/// What follows the `_`, for the pattern as it is turned, wherever it lies; "0" if it is empty.
/// Throws Error if it is over 1,048,576 cells wide or high.
std::string apgcodeData(const Pattern& pattern);

} // namespace lifeboat
