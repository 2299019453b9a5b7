#include "formats/bytes/text_decoding.h"

#include "formats/file_limits.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <span>

namespace lifeboat {
namespace {

// ICU's guesses among 8-bit code pages rest on the statistics of languages, which a name or a line
// of cells misleads. So only its guesses of Unicode count.
const char* encodingOf(std::string_view bytes, Encodings encodings) {
    constexpr int withoutEvidence = 15; // The confidence that ICU has in what merely could be so.
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** bestFirst = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(bestFirst, count)) {
        const std::string_view name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && (name == "UTF-8") == (encodings == Encodings::Narrow) &&
            ucsdet_getConfidence(match, &status) > withoutEvidence)
            return name.data();
    }
    return "windows-1252";
}

} // namespace

std::string decodeText(std::string_view bytes, Encodings encodings) {
    if (bytes.size() > limits::bytes) // ICU counts in 32 bits.
        throw limits::tooManyBytes(limits::bytes);
    // Nearly every line is ASCII, which is spared the cost of a guess.
    if (encodings == Encodings::Narrow &&
        std::ranges::none_of(bytes, [](char c) { return c & 0x80; }))
        return std::string(bytes);
    const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                  encodingOf(bytes, encodings));
    if (text.isBogus())
        throw std::bad_alloc();
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

} // namespace lifeboat
