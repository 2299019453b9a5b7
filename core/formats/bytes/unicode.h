#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lifeboat {

// Any thread may call these.

/// UTF-16 or UTF-32, with or without a byte-order mark, as UTF-8. Nothing for any other bytes.
std::optional<std::string> narrowedText(std::string_view bytes);

/// The text itself if it is valid UTF-8; otherwise it is read as Latin-1, as Windows extends it.
std::string validUtf8(std::string_view text);

} // namespace lifeboat
