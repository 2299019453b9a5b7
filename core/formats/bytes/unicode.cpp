#include "formats/bytes/unicode.h"

namespace lifeboat {
namespace {

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code > 0x10ffff || isSurrogate(code))
        code = 0xfffd;
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr unsigned leads[] = {0, 0xc0, 0xe0, 0xf0};
    text += static_cast<char>(leads[following] | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f));
}

bool isUtf8(std::string_view text) {
    for (std::size_t i = 0; i < text.size();) {
        const auto lead = static_cast<unsigned char>(text[i++]);
        if (lead < 0x80)
            continue;
        const int following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
        char32_t code = lead & (0x3f >> following);
        for (int n = 0; n < following; ++n, ++i) {
            if (i == text.size() || (text[i] & 0xc0) != 0x80)
                return false;
            code = code << 6 | (text[i] & 0x3f);
        }
        constexpr char32_t lowest[] = {0, 0x80, 0x800, 0x10000};
        if (lead < 0xc0 || lead > 0xf4 || code < lowest[following] || code > 0x10ffff ||
            isSurrogate(code))
            return false;
    }
    return true;
}

struct WideEncoding {
    std::size_t width;
    bool bigEndian;

    char32_t unit(std::string_view bytes, std::size_t index) const {
        char32_t code = 0;
        for (std::size_t i = 0; i < width; ++i)
            code = code << 8 | static_cast<unsigned char>(
                                   bytes[index * width + (bigEndian ? i : width - 1 - i)]);
        return code;
    }

    /// By its mark, or by two characters from Latin-1, which every pattern file starts with.
    bool fits(std::string_view bytes) const {
        const auto isNarrow = [](char32_t code) { return code > 0 && code < 0x100; };
        return bytes.size() >= 2 * width &&
               (unit(bytes, 0) == 0xfeff || (isNarrow(unit(bytes, 0)) && isNarrow(unit(bytes, 1))));
    }

    std::string decode(std::string_view bytes) const {
        std::string text;
        const std::size_t count = bytes.size() / width;
        text.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            char32_t code = unit(bytes, i);
            if (code >> 10 == 0xd800 >> 10 && i + 1 < count &&
                unit(bytes, i + 1) >> 10 == 0xdc00 >> 10)
                code = 0x10000 + ((code & 0x3ff) << 10) + (unit(bytes, ++i) & 0x3ff);
            appendUtf8(text, code);
        }
        return text;
    }
};

} // namespace

std::optional<std::string> narrowedText(std::string_view bytes) {
    for (const WideEncoding encoding : {WideEncoding{4, false}, WideEncoding{4, true},
                                        WideEncoding{2, false}, WideEncoding{2, true}}) {
        if (encoding.fits(bytes))
            return encoding.decode(bytes);
    }
    return std::nullopt;
}

std::string validUtf8(std::string_view text) {
    if (isUtf8(text))
        return std::string(text);
    // Where Latin-1 has control codes, from 0x80 to 0x9f.
    constexpr std::u32string_view windows =
        U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    std::string converted;
    for (const unsigned char byte : text)
        appendUtf8(converted, byte >= 0x80 && byte < 0xa0 ? windows[byte - 0x80] : byte);
    return converted;
}

} // namespace lifeboat
