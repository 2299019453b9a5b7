#include "cli/support/console.h"

#include "formats/bytes/text_decoding.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace lifeboat::cli {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return;
    const int reason = errno;
    if (reason == EPIPE)
        throw PipeClosed();
    throw Error(std::generic_category().message(reason), "standard output");
}

void printWarning(std::string_view message) {
    std::fputs((terminalSafe(message) + '\n').c_str(), stderr);
}

void printError(const Error& error) {
    std::string message = std::string(error.file().empty() ? "lifeboat-cli: " : "") + error.what();
    try {
        printWarning(message);
    } catch (const Error&) {
        // ICU could not be loaded, which may be the very error.
        std::ranges::replace_if(message, [](char c) { return c & 0x80; }, '?');
        printWarning(message);
    }
}

std::string terminalSafe(std::string_view text) {
    const std::string valid = decodeText(text);
    std::string safe;
    for (std::size_t i = 0; i < valid.size(); ++i) {
        // In UTF-8, the controls from 0x80 to 0x9f are those bytes after 0xc2.
        const bool isHighControl =
            valid[i] == '\xc2' && static_cast<unsigned char>(valid[i + 1]) < 0xa0;
        const auto byte = static_cast<unsigned char>(valid[isHighControl ? ++i : i]);
        if (isHighControl || byte < ' ' || byte == 0x7f) {
            constexpr std::string_view hex = "0123456789abcdef";
            safe.append("\\u00").append({hex[byte / 16], hex[byte % 16]});
        } else {
            safe += valid[i];
        }
    }
    return safe;
}

std::string padded(std::string_view text, std::size_t width) {
    return std::string(text).append(text.size() < width ? width - text.size() : 1, ' ');
}

std::string reportLine(std::string_view label, std::string_view value) {
    return value.empty() ? "" : padded(label, 12) + terminalSafe(value) + '\n';
}

std::string describeBounds(const Rect& bounds) {
    if (bounds.empty())
        return "none";
    return withThousands(bounds.width) + " wide, " + withThousands(bounds.height) +
           " high, from (" + std::to_string(bounds.x) + ", " + std::to_string(bounds.y) + ')';
}

} // namespace lifeboat::cli
