#include "formats/bytes/compression.h"

#include "formats/file_limits.h"

#define ZLIB_CONST
#include <zlib.h>

#include <functional>
#include <memory>

namespace lifeboat {
namespace {

constexpr int windowBits = 15;
constexpr std::size_t chunkSize = 1 << 16;

using StreamCloser = std::unique_ptr<z_stream, int (*)(z_stream*)>;

z_stream streamOver(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

void aimAt(z_stream& stream, std::string& chunk) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
}

void reportStream(const z_stream& stream, std::size_t inputSize, Progress& progress) {
    progress.throwIfCancelled();
    progress.report(1 - stream.avail_in / (static_cast<double>(inputSize) + 1));
}

void inflateChunks(std::string_view packed, Progress& progress,
                   const std::function<void(std::string_view)>& take) {
    constexpr int gzipOrZlib = 32;
    z_stream stream = streamOver(packed);
    if (inflateInit2(&stream, windowBits + gzipOrZlib) != Z_OK)
        throw std::bad_alloc();
    const StreamCloser closer(&stream, inflateEnd);
    std::string chunk(chunkSize, 0);
    for (;;) {
        aimAt(stream, chunk);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_BUF_ERROR)
            throw Error("the compressed data is cut short");
        if (status != Z_OK && status != Z_STREAM_END)
            throw Error("the compressed data is damaged");
        take({chunk.data(), chunk.size() - stream.avail_out});
        reportStream(stream, packed.size(), progress);
        if (status == Z_STREAM_END) {
            // Joined gzip files are one file.
            if (!isGzip(packed.substr(packed.size() - stream.avail_in)))
                return;
            inflateReset(&stream);
        }
    }
}

} // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

std::string inflated(std::string_view packed, Progress& progress) {
    // A large stream is only measured at first, and unpacked again once it is known to fit.
    constexpr std::size_t storedUnmeasured = limits::bytes / 16;
    std::string bytes;
    std::size_t size = 0;
    inflateChunks(packed, progress, [&](std::string_view chunk) {
        size += chunk.size();
        if (size > limits::bytes)
            throw limits::tooManyBytes();
        if (size <= storedUnmeasured)
            bytes += chunk;
    });
    if (size > storedUnmeasured) {
        bytes.clear();
        bytes.reserve(size);
        inflateChunks(packed, progress, [&](std::string_view chunk) { bytes += chunk; });
    }
    return bytes;
}

std::string gzipped(std::string_view bytes, Progress& progress) {
    constexpr int gzipWrapper = 16;
    // Large files are mostly soup, on which a thorough search takes many times longer for little.
    const int level = bytes.size() > 1 << 20 ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
    z_stream stream = streamOver(bytes);
    if (deflateInit2(&stream, level, Z_DEFLATED, windowBits + gzipWrapper, 8, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
    const StreamCloser closer(&stream, deflateEnd);
    std::string packed;
    std::string chunk(chunkSize, 0);
    for (int status = Z_OK; status == Z_OK;) {
        aimAt(stream, chunk);
        status = deflate(&stream, Z_FINISH);
        packed.append(chunk, 0, chunk.size() - stream.avail_out);
        reportStream(stream, bytes.size(), progress);
    }
    return packed;
}

} // namespace lifeboat
