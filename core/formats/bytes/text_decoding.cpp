#include "formats/bytes/text_decoding.h"

#include "base/loading/late_library.h"
#include "formats/file_limits.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <memory>
#include <span>

#define LIFEBOAT_ICU(name) LIFEBOAT_LATE(libicu(), name)

namespace lifeboat {
namespace {

const LateLibrary& libicu() {
    static const LateLibrary library(LIFEBOAT_ICU_LIBRARY);
    return library;
}

// ICU's guesses among 8-bit code pages rest on the statistics of languages, which a name or a line
// of cells misleads. So only its guesses of Unicode count.
const char* encodingOf(std::string_view bytes, Encodings encodings) {
    constexpr int withoutEvidence = 15; // The confidence that ICU has in what merely could be so.
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(
        LIFEBOAT_ICU(ucsdet_open)(&status), LIFEBOAT_ICU(ucsdet_close));
    LIFEBOAT_ICU(ucsdet_setText)(detector.get(), bytes.data(),
                                 static_cast<std::int32_t>(bytes.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** bestFirst =
        LIFEBOAT_ICU(ucsdet_detectAll)(detector.get(), &count, &status);
    for (const UCharsetMatch* match : std::span(bestFirst, count)) {
        const std::string_view name = LIFEBOAT_ICU(ucsdet_getName)(match, &status);
        if (name.starts_with("UTF-") && (name == "UTF-8") == (encodings == Encodings::Narrow) &&
            LIFEBOAT_ICU(ucsdet_getConfidence)(match, &status) > withoutEvidence)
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
    std::string utf8;
    UErrorCode status = U_ZERO_ERROR;
    const auto convert = [&, encoding = encodingOf(bytes, encodings)] {
        status = U_ZERO_ERROR;
        return LIFEBOAT_ICU(ucnv_convert)("UTF-8", encoding, utf8.data(),
                                          static_cast<std::int32_t>(utf8.size()), bytes.data(),
                                          static_cast<std::int32_t>(bytes.size()), &status);
    };
    utf8.resize(convert()); // With no room, it only measures.
    convert();
    if (U_FAILURE(status))
        throw std::bad_alloc();
    return utf8;
}

} // namespace lifeboat
