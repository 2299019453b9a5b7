#include "formats/bytes/png_text.h"

#include "base/error.h"
#include "formats/bytes/compression.h"

#include <zlib.h>

namespace lifeboat {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

Error damagedPng() {
    return Error("the PNG picture is damaged or cut short");
}

std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    if (bytes.size() < count)
        throw damagedPng();
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::uint32_t takeBigEndian(std::string_view& bytes) {
    std::uint32_t value = 0;
    for (const unsigned char byte : takeBytes(bytes, 4))
        value = value << 8 | byte;
    return value;
}

std::string_view takeTerminated(std::string_view& bytes) {
    const std::string_view taken = takeBytes(bytes, bytes.find('\0'));
    bytes.remove_prefix(1);
    return taken;
}

/// `data` starts after the keyword.
std::string chunkText(std::string_view type, std::string_view data, Progress& progress) {
    bool packed = type == "zTXt";
    if (packed)
        takeBytes(data, 1); // The method, of which there is only one.
    if (type == "iTXt") {
        packed = takeBytes(data, 2).front() != 0;
        takeTerminated(data); // The language.
        takeTerminated(data); // The keyword in that language.
    }
    return packed ? inflated(data, progress).bytes : std::string(data);
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with(pngSignature);
}

std::string patternTextInPng(std::string_view bytes, Progress& progress) {
    bytes.remove_prefix(pngSignature.size());
    for (std::string pieces;;) {
        const std::size_t length = takeBigEndian(bytes);
        const std::string_view chunk = takeBytes(bytes, length + 4);
        const std::uint32_t checksum = takeBigEndian(bytes);
        std::string_view data = chunk;
        const std::string_view type = takeBytes(data, 4);
        if (type == "IEND" && !pieces.empty())
            return inflated(pieces, progress).bytes;
        if (type == "IEND")
            throw Error("this picture holds no pattern: only a PNG exported by Lifeboat does");
        const bool isText = type == "tEXt" || type == "zTXt" || type == "iTXt";
        if (isText ? takeTerminated(data) != pngPatternKeyword : type != pngPatternChunk)
            continue;
        if (crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) != checksum)
            throw damagedPng();
        if (isText)
            return chunkText(type, data, progress);
        pieces += data;
    }
}

} // namespace lifeboat
