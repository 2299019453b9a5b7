#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lifeboat {

// Small steps for the parsers of rules and files. Unlike <cctype>, they ignore the locale.

constexpr bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr char asciiLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool isAsciiLetter(char c) {
    return asciiLower(c) >= 'a' && asciiLower(c) <= 'z';
}
constexpr bool isAsciiSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// Ignores letter case; `prefix` is given in lower case.
constexpr bool hasPrefix(std::string_view text, std::string_view prefix) {
    return text.size() >= prefix.size() &&
           std::equal(prefix.begin(), prefix.end(), text.begin(),
                      [](char wanted, char c) { return wanted == asciiLower(c); });
}

/// Removes the prefix if hasPrefix() finds it.
constexpr bool skipPrefix(std::string_view& text, std::string_view prefix) {
    const bool found = hasPrefix(text, prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

constexpr std::string_view trimmedLeft(std::string_view text) {
    while (!text.empty() && isAsciiSpace(text.front()))
        text.remove_prefix(1);
    return text;
}
constexpr std::string_view trimmedRight(std::string_view text) {
    while (!text.empty() && isAsciiSpace(text.back()))
        text.remove_suffix(1);
    return text;
}
constexpr std::string_view trimmed(std::string_view text) {
    return trimmedLeft(trimmedRight(text));
}

std::string asciiLowered(std::string_view text);
std::string withoutSpaces(std::string_view text);

/// Removes the digits that `text` starts with, if any. A number above `cap` gives `cap`.
std::optional<std::uint64_t> takeNumber(std::string_view& text, std::uint64_t cap);

/// UTF-8 text in quotes, for a message: short, and with no control characters.
std::string quotedText(std::string_view text);
/// Likewise for the one character that starts at `offset`.
std::string quotedCharacter(std::string_view text, std::size_t offset = 0);

} // namespace lifeboat
