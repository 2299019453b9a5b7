#pragma once

#include "formats/reading/reading.h"

namespace lifeboat {

/// Which format a text has, and where among comments and prose its pattern starts.
struct Detection {
    Format format = Format::Rle;
    std::string_view body;
};

/// Judges by content alone. Throws Error if the text holds no pattern.
Detection detectFormat(Reading& reading);

} // namespace lifeboat
