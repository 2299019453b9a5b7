#pragma once

#include <array>
#include <cstdint>

namespace lifeboat {

/// The lowest `count` bits, for a count from 0 to 64.
constexpr std::uint64_t lowBits(int count) {
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// Each of these replaces every group of 2, 4 or 8 bits by the number of ones in it:
//   bits     1 1 0 1 0 0 1 0
//   pairs     2   1   0   1
//   nibbles     3       1
//   bytes           4
constexpr std::uint64_t pairCounts(std::uint64_t bits) {
    return bits - ((bits >> 1) & 0x5555555555555555);
}
constexpr std::uint64_t nibbleCounts(std::uint64_t bits) {
    const std::uint64_t pairs = pairCounts(bits);
    return (pairs & 0x3333333333333333) + ((pairs >> 2) & 0x3333333333333333);
}
constexpr std::uint64_t byteCounts(std::uint64_t bits) {
    const std::uint64_t nibbles = nibbleCounts(bits);
    return (nibbles + (nibbles >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

// Without a target flag std::popcount is a library call; these forms vectorise everywhere.
constexpr int countBits(std::uint64_t word) {
    return static_cast<int>(byteCounts(word) * 0x0101010101010101 >> 56);
}
template <std::size_t size>
constexpr int countBits(const std::array<std::uint64_t, size>& words) {
    static_assert(size < 1024);
    std::uint64_t sums = 0; // Four of 16 bits each.
    for (const std::uint64_t word : words)
        sums += (byteCounts(word) + (byteCounts(word) >> 8)) & 0x00ff00ff00ff00ff;
    return static_cast<int>(sums * 0x0001000100010001 >> 48);
}

/// Folds one more value into a hash.
constexpr std::uint64_t mixHash(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 29);
}

} // namespace lifeboat
