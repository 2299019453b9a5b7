#include "base/ascii.h"

namespace lifeboat {
namespace {

/// The first offset from here on that is not inside a UTF-8 character.
std::size_t characterBoundary(std::string_view text, std::size_t offset) {
    while (offset < text.size() && (text[offset] & 0xc0) == 0x80)
        ++offset;
    return offset;
}

} // namespace

std::string asciiLowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), asciiLower);
    return result;
}

std::string withoutSpaces(std::string_view text) {
    std::string result(text);
    std::erase_if(result, isAsciiSpace);
    return result;
}

std::optional<std::uint64_t> takeNumber(std::string_view& text, std::uint64_t cap) {
    if (text.empty() || !isAsciiDigit(text.front()))
        return std::nullopt;
    std::uint64_t number = 0;
    for (; !text.empty() && isAsciiDigit(text.front()); text.remove_prefix(1)) {
        const auto digit = static_cast<unsigned>(text.front() - '0');
        number = number > cap / 10 || cap - number * 10 < digit ? cap : number * 10 + digit;
    }
    return number;
}

std::string quotedText(std::string_view text) {
    std::string shown(text.substr(0, characterBoundary(text, 40)));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
    return '"' + shown + (shown.size() < text.size() ? "…\"" : "\"");
}

std::string quotedCharacter(std::string_view text, std::size_t offset) {
    return quotedText(text.substr(offset, characterBoundary(text, offset + 1) - offset));
}

} // namespace lifeboat
