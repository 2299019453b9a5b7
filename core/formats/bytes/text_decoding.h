#pragma once

#include <string>
#include <string_view>

namespace lifeboat {

/// The encodings among which decodeText() chooses. Bytes that are none of them are Windows-1252.
enum class Encodings {
    Narrow, ///< UTF-8.
    Wide,   ///< UTF-16 and UTF-32, in either order, with or without a byte-order mark.
};

/// The bytes as valid UTF-8. ICU judges their encoding and converts them. Any thread may call it.
std::string decodeText(std::string_view bytes, Encodings encodings = Encodings::Narrow);

} // namespace lifeboat
