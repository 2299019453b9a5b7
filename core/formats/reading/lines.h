#pragma once

#include "base/ascii.h"
#include "pattern/geometry.h"

namespace lifeboat {

// Lines as people save, paste and quote them. Every view returned lies within the one given, so
// its address tells its place in the file.

constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

/// Removes the first line and its end, whichever kind that is, and gives the line.
std::string_view takeLine(std::string_view& text);

/// Removes one blank: a space of any kind, a tab or a byte-order mark, but no line end.
bool skipBlank(std::string_view& text);
void skipBlanks(std::string_view& text);

/// Without the indentation, mail quoting or code markup in front.
std::string_view unindented(std::string_view line);
/// Also without the blanks and code markup behind.
std::string_view bareLine(std::string_view line);

/// The text from the start of `part` on.
inline std::string_view textFrom(std::string_view text, std::string_view part) {
    return text.substr(static_cast<std::size_t>(part.data() - text.data()));
}

inline bool consistsOf(std::string_view text, std::string_view alphabet) {
    return text.find_first_not_of(alphabet) == std::string_view::npos;
}
inline bool containsAnyOf(std::string_view text, std::string_view characters) {
    return std::ranges::any_of(characters, [&](char c) { return text.find(c) != text.npos; });
}

/// For a line without indentation.
inline bool isCommentLine(std::string_view line) {
    return line.starts_with('#') || line.starts_with('!');
}

/// Tells words from a damaged line of data: under half of its characters are in `alphabet`.
bool isProse(std::string_view line, std::string_view alphabet);

/// Removes two whole numbers, parted by blanks or a comma. Too large ones give the coordinate
/// limit.
std::optional<Point> takePoint(std::string_view& text);
/// The point that a line consists of.
std::optional<Point> pointOnLine(std::string_view line);

} // namespace lifeboat
