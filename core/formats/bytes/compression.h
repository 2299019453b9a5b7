#pragma once

#include "base/progress.h"

#include <string>
#include <string_view>

namespace lifeboat {

// Any thread may call these. They throw Error and Cancelled.

bool isGzip(std::string_view bytes);

/// Unpacks a gzip or zlib stream. One that unpacks past the size limit is refused without being
/// stored.
std::string inflated(std::string_view packed, Progress& progress);

std::string gzipped(std::string_view bytes, Progress& progress);

} // namespace lifeboat
