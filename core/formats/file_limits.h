#pragma once

#include "base/error.h"

#include <cstddef>

/// What a pattern file may cost. They lie far above real use, and bound what a bad file can take.
namespace lifeboat::limits {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr int scale = 10; // A fuzzer must reach the limits in milliseconds.
#else
constexpr int scale = 20;
#endif

/// Of a file, packed or unpacked, and so of a line.
constexpr std::size_t bytes = std::size_t{512} << scale;
/// Of the name, the author and the comments together.
constexpr std::size_t commentBytes = std::size_t{64} << scale;
/// Squares of 64×64 with cells in them, counted once for each bit of state.
constexpr std::size_t tiles = std::size_t{1} << scale;
/// Quadtree nodes larger than a tile.
constexpr std::size_t branches = std::size_t{8} << scale;
/// Nodes of all sizes in a macrocell file.
constexpr std::size_t macrocellNodes = std::size_t{32} << scale;

inline Error tooManyBytes() {
    return Error("the file holds more than the limit of 512 MiB");
}
inline Error tooManyTiles() {
    return Error("the cells fill more than the limit of 1,048,576 tiles of 64×64");
}
inline Error tooManyNodes() {
    return Error("the pattern needs more nodes than the limit of 33,554,432, or of 8,388,608 "
                 "above 64×64");
}

} // namespace lifeboat::limits
