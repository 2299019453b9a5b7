#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lifeboat {

/// A number of cells. The whole plane has fewer than 2^126, so it never overflows.
__extension__ using Count = unsigned __int128;

/// A generation's number, or a number of generations. Never negative.
using Generation = std::int64_t;

std::string toDecimal(Count count);
/// As in 1,234,567.
std::string withThousands(Count count, std::string_view separator = ",");

/// Reads `1000`, `1,000`, `1e9`, `2.5e3` or `2^30`. Throws Error unless it is a whole number
/// below 2^63.
std::int64_t parseCount(std::string_view text);

} // namespace lifeboat
