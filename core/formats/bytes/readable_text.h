#pragma once

#include <string>
#include <string_view>

namespace lifeboat {

/// A file as the readers take it: without padding, and with ASCII as ASCII. Throws Error if it is
/// no text. Any thread may call it.
///
/// The readers work on bytes and decode each comment, since old files mix encodings and large ones
/// should not be copied. So only text with zero bytes in it is decoded ahead, into `storage`.
std::string_view readableText(std::string_view bytes, std::string& storage);

} // namespace lifeboat
