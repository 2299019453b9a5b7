#include "reading/cell_collector.h"

#include "file_limits.h"

#include <bit>
#include <cstring>

namespace lifeboat {
namespace {

using StateWord = std::array<State, leafSide>;

/// Bit i says whether cell i differs from `state`. Eight cells are tested at once: the sum sets the
/// top bit of each byte that is not 0, and the product gathers those bits in the highest byte.
std::uint64_t cellsOtherThan(const StateWord& cells, State state) {
    constexpr std::uint64_t lowSeven = 0x7f7f7f7f7f7f7f7f;
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
    std::uint64_t bits = 0;
    for (int i = 0; i < leafSide; i += 8) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, &cells[i], sizeof bytes);
        bytes ^= state * std::uint64_t{0x0101010101010101};
        const std::uint64_t tops = (((bytes & lowSeven) + lowSeven) | bytes) & ~lowSeven;
        bits |= ((tops >> 7) * gather >> 56) << i;
    }
    return bits;
}

} // namespace

void CellCollector::addRun(Point start, Coord length, State state) {
    if (length / leafSide > static_cast<Coord>(limits::tiles))
        throw limits::tooManyTiles();
    for (; length > 0; length -= leafSide, start.x += leafSide)
        addWord(start, lowBits(static_cast<int>(std::min<Coord>(length, leafSide))), state);
}

void CellCollector::addStates(Point start, std::span<const State> states) {
    while (!states.empty()) {
        // Words that line up with the leaves touch one leaf each.
        const auto room = static_cast<std::size_t>(leafSide - (start.x & (leafSide - 1)));
        const std::size_t count = std::min(states.size(), room);
        StateWord cells{};
        std::copy_n(states.begin(), count, cells.begin());
        for (std::uint64_t left = cellsOtherThan(cells, 0); left != 0;) {
            const State state = cells[std::countr_zero(left)];
            const std::uint64_t others = cellsOtherThan(cells, state);
            addWord(start, ~others, state);
            left &= others;
        }
        start.x += static_cast<Coord>(count);
        states = states.subspan(count);
    }
}

void CellCollector::addWord(Point start, std::uint64_t bits, State state) {
    if (!Rect::everything().contains(start))
        throw pastCoordinateLimit();
    const std::size_t leavesBefore = builder_.leafCount();
    builder_.addBits(start, bits, state);
    if (builder_.leafCount() == leavesBefore && state <= stateBits_)
        return;
    stateBits_ |= state;
    if (builder_.leafCount() * std::bit_width(stateBits_) > limits::tiles)
        throw limits::tooManyTiles();
    // Scattered leaves cost more than they hold: each needs about a branch for every doubling of
    // its distance from the one before.
    const auto distance = static_cast<std::uint64_t>(
        std::max(std::abs(start.x - lastNewLeaf_.x), std::abs(start.y - lastNewLeaf_.y)));
    lastNewLeaf_ = start;
    branches_ += std::bit_width(distance / leafSide);
    if (branches_ > limits::branches)
        throw limits::tooManyNodes();
}

} // namespace lifeboat
