#pragma once

#include "base/error.h"

#include <algorithm>
#include <cstddef>

/// What a pattern file may cost. They lie far above real use, and bound what a bad file can take.
namespace lifeboat::limits {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr int scale = 10; // A fuzzer must reach the limits in milliseconds.
#else
constexpr int scale = 20;
#endif

/// Of a file on disk, packed or unpacked, and so of a line. The largest soup takes 3.1 GiB as RLE.
constexpr std::size_t fileBytes = std::size_t{4096} << scale;
/// Of text whose size is not known ahead, or that is passed on in memory: a pipe, the clipboard.
constexpr std::size_t bytes = std::size_t{512} << scale;
/// What gzip data of this size may unpack to. A soup packs to a fifth, a bomb to a thousandth.
constexpr std::size_t unpackedBytes(std::size_t packed) {
    return packed * 32 < bytes ? bytes : std::min(packed * 32, fileBytes);
}
/// Of the name, the author and the comments together.
constexpr std::size_t commentBytes = std::size_t{64} << scale;
/// Squares of 64×64 with cells in them, counted once for each bit of state. The largest soup
/// touches 1,025² of them, and has room to spread.
constexpr std::size_t tiles = std::size_t{1'200'000} << scale >> 20;
/// Quadtree nodes larger than a tile.
constexpr std::size_t branches = std::size_t{8} << scale;
/// Nodes of all sizes in a macrocell file.
constexpr std::size_t macrocellNodes = std::size_t{32} << scale;

inline Error tooManyBytes(std::size_t limit) {
    return Error("the file holds more than the limit of " + std::to_string(limit >> 20) + " MiB");
}
inline Error tooManyTiles() {
    return Error("the cells fill more than the limit of 1,200,000 tiles of 64×64");
}
inline Error tooManyNodes() {
    return Error("the pattern needs more nodes than the limit of 33,554,432, or of 8,388,608 "
                 "above 64×64");
}

} // namespace lifeboat::limits
