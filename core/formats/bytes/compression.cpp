#include "formats/bytes/compression.h"

#include "formats/file_limits.h"

#define ZLIB_CONST
#include <zlib.h>

#include <climits>
#include <memory>

namespace lifeboat {
namespace {

constexpr int windowBits = 15;
constexpr std::size_t chunkSize = 1 << 16;

using StreamCloser = std::unique_ptr<z_stream, int (*)(z_stream*)>;

void feed(z_stream& stream, std::string_view bytes) {
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(std::min<std::size_t>(bytes.size(), UINT_MAX));
}

void aimAt(z_stream& stream, std::string& chunk) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
}

void reportStream(const z_stream& stream, std::size_t inputSize, Progress& progress) {
    progress.throwIfCancelled();
    progress.report(1 - stream.avail_in / (static_cast<double>(inputSize) + 1));
}

/// Gives what follows the packed data.
std::string_view inflateChunks(std::string_view packed, Progress& progress, const ByteSink& take) {
    constexpr int gzipOrZlib = 32;
    z_stream stream{};
    feed(stream, packed);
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
            const std::string_view rest = packed.substr(packed.size() - stream.avail_in);
            if (!isGzip(rest))
                return rest;
            inflateReset(&stream);
        }
    }
}

} // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

Unpacked inflated(std::string_view packed, Progress& progress) {
    // A large stream is only measured at first, and unpacked again once it is known to fit.
    constexpr std::size_t storedUnmeasured = limits::bytes / 16;
    const std::size_t limit = limits::unpackedBytes(packed.size());
    std::string bytes;
    std::size_t size = 0;
    const std::string_view rest = inflateChunks(packed, progress, [&](std::string_view chunk) {
        size += chunk.size();
        if (size > limit)
            throw limits::tooManyBytes(limit);
        if (size <= storedUnmeasured)
            bytes += chunk;
    });
    if (size > storedUnmeasured) {
        bytes.clear();
        bytes.reserve(size);
        inflateChunks(packed, progress, [&](std::string_view chunk) { bytes += chunk; });
    }
    return {std::move(bytes), rest.find_first_not_of('\0') == std::string_view::npos};
}

void writeGzipped(const std::function<void(const ByteSink&)>& produce, const ByteSink& sink) {
    constexpr int gzipWrapper = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBits + gzipWrapper, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const StreamCloser closer(&stream, deflateEnd);
    std::string chunk(chunkSize, 0);
    const auto drain = [&](const auto& step) {
        do {
            aimAt(stream, chunk);
            step();
            sink({chunk.data(), chunk.size() - stream.avail_out});
        } while (stream.avail_out == 0);
    };
    produce([&](std::string_view bytes) {
        // Large files are mostly soup, on which a thorough search takes far longer for little.
        if (stream.total_in > 1 << 20)
            drain([&] { deflateParams(&stream, Z_BEST_SPEED, Z_DEFAULT_STRATEGY); });
        feed(stream, bytes);
        drain([&] { deflate(&stream, Z_NO_FLUSH); });
    });
    drain([&] { deflate(&stream, Z_FINISH); });
    if (const std::size_t limit = limits::unpackedBytes(stream.total_out); stream.total_in > limit)
        throw limits::tooManyBytes(limit);
}

} // namespace lifeboat
