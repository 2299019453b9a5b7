#include "engines/kernel/byte_kernel.h"

#include "engines/kernel/window.h"
#include "pattern/bits.h"

#include <bit>
#include <cstring>
#include <utility>

namespace lifeboat {
namespace {

/// Each bit of the index as a byte, in the order of memory.
constexpr auto bitsAsBytes = [] {
    std::array<Word, 256> all{};
    for (unsigned bits = 0; bits < all.size(); ++bits) {
        std::array<State, 8> cells{};
        for (unsigned i = 0; i < cells.size(); ++i)
            cells[i] = bits >> i & 1;
        all[bits] = std::bit_cast<Word>(cells);
    }
    return all;
}();

Word withNeighbours(Word cells) {
    return cells | cells << 1 | cells >> 1;
}

/// Up to 64×64 cells of a byte each, with a ring round them, and those chosen to be decided.
class ByteBoard {
public:
    static constexpr int side = kernel::windowSide;

    State& at(int x, int y) { return cells_[placeOf(x, y)]; }

    /// Fills a row from its word in each plane. Gives the cells that are not empty.
    Word unpack(int y, const Word* row, std::ptrdiff_t planeStride, int planes) {
        std::array<Word, side / 8> bytes{};
        Word occupied = 0;
        for (int p = 0; p < planes; ++p) {
            const Word bits = row[p * planeStride];
            occupied |= bits;
            for (std::size_t i = 0; i < bytes.size() && bits != 0; ++i)
                bytes[i] |= bitsAsBytes[bits >> 8 * i & 0xff] << p;
        }
        std::memcpy(&at(0, y), bytes.data(), side);
        return occupied;
    }

    void choose(int y, Word columns) {
        for (; columns != 0; columns &= columns - 1)
            chosen_[count_++] = placeOf(std::countr_zero(columns), y);
    }

    /// Moves the chosen cells on. Calls flip(y, plane, bit) for each bit of them that changes.
    template <class Flip>
    void step(const Lookup& lookup, const Flip& flip) {
        const std::size_t count = std::exchange(count_, 0);
        lookup.decide(cells_.data(), stride, {chosen_.data(), count}, results_.data());
        for (std::size_t i = 0; i < count; ++i) {
            const int place = chosen_[i];
            unsigned flipped = std::exchange(cells_[place], results_[i]) ^ results_[i];
            for (; flipped != 0; flipped &= flipped - 1)
                flip(place / stride - 1, std::countr_zero(flipped),
                     Word{1} << (place % stride - 1));
        }
    }

private:
    static constexpr int stride = side + 2;
    static Lookup::Place placeOf(int x, int y) {
        return static_cast<Lookup::Place>((y + 1) * stride + x + 1);
    }

    std::array<State, stride * stride> cells_;
    std::array<Lookup::Place, side * side> chosen_;
    std::array<State, side * side> results_;
    std::size_t count_ = 0;
};

/// The places of a board `side` cells square, less its outermost ring.
template <int side>
constexpr auto innerPlaces = [] {
    std::array<Lookup::Place, (side - 2) * (side - 2)> places{};
    for (int i = 0; i < std::ssize(places); ++i)
        places[i] = static_cast<Lookup::Place>((i / (side - 2) + 1) * side + i % (side - 2) + 1);
    return places;
}();

} // namespace

State Lookup::next(State self, std::span<const State> neighbours,
                   const Neighbourhood& neighbourhood) const {
    std::array<State, 9> block{};
    block[blockIndex({0, 0})] = self;
    for (std::size_t i = 0; i < neighbours.size(); ++i)
        block[blockIndex(neighbourhood.offsets()[i])] = neighbours[i];
    State result = 0;
    decide(block.data(), 3, innerPlaces<3>, &result);
    return result;
}

// One word wide.
void ByteKernel::stepStrip(const kernel::Rows& rows, std::ptrdiff_t first, int height) const {
    ByteBoard board;
    std::array<Word, ByteBoard::side + 2> near; // Occupied cells and those beside, from row -1.
    for (int y = -1; y <= height; ++y) {
        const Word* row = rows.source + first + y * rows.rowStride;
        Word west = 0;
        Word east = 0;
        for (int p = 0; p < planes(); ++p) {
            west |= (row[p * rows.planeStride - 1] >> 63) << p;
            east |= (row[p * rows.planeStride + 1] & 1) << p;
        }
        board.at(-1, y) = static_cast<State>(west);
        board.at(ByteBoard::side, y) = static_cast<State>(east);
        near[y + 1] = withNeighbours(board.unpack(y, row, rows.planeStride, planes())) |
                      Word{west != 0} | Word{east != 0} << 63;
    }
    const auto wordAt = [&](int y, int p) {
        return first + y * rows.rowStride + p * rows.planeStride;
    };
    for (int y = 0; y < height; ++y) {
        board.choose(y, near[y] | near[y + 1] | near[y + 2]);
        for (int p = 0; p < planes(); ++p)
            rows.target[wordAt(y, p)] = rows.source[wordAt(y, p)];
    }
    board.step(*lookup_, [&](int y, int p, Word bit) { rows.target[wordAt(y, p)] ^= bit; });
}

void ByteKernel::stepRows(const kernel::Rows& rows, Generation) const {
    for (std::ptrdiff_t y = 0; y < rows.count; y += ByteBoard::side) {
        const auto height = std::min<std::ptrdiff_t>(ByteBoard::side, rows.count - y);
        for (std::ptrdiff_t x = 0; x < rows.words; ++x)
            stepStrip(rows, y * rows.rowStride + x, static_cast<int>(height));
    }
}

void ByteKernel::stepTiles(const kernel::Visits& visits, Generation) const {
    for (kernel::Visit& visit : std::span(visits.first, visits.count))
        visit.changes = stepTile(visit, visits.generations);
}

kernel::Changes ByteKernel::stepTile(const kernel::Visit& visit, int count) const {
    constexpr int side = ByteBoard::side;
    kernel::Window window;
    window.loadTile(visit.around, planes());
    ByteBoard board;
    // A cell can change only beside one that just did. At first, any that is not empty may have.
    std::array<Word, side> changed;
    for (int y = 0; y < side; ++y)
        changed[y] = board.unpack(y, &window.row(0, y), kernel::Window::planeStride, planes());
    for (int left = count - 1; left >= 0; --left) {
        const int margin = kernel::tileMargin - left; // Cells further out cannot reach the tile.
        const Word columns = lowBits(side - 2 * margin) << margin;
        for (int y = margin; y < side - margin; ++y)
            board.choose(y, withNeighbours(changed[y - 1] | changed[y] | changed[y + 1]) & columns);
        changed = {};
        board.step(*lookup_, [&](int y, int p, Word bit) {
            window.row(p, y) ^= bit;
            changed[y] |= bit;
        });
    }
    return window.storeTile(visit.target, planes());
}

void ByteKernel::stepPatches(std::span<const kernel::Square> squares, int count, Generation) const {
    for (const kernel::Square& square : squares)
        stepSquare(square, count);
}

// The board shrinks from 8×8 by a ring each generation.
void ByteKernel::stepSquare(const kernel::Square& square, int count) const {
    const auto& [quarters, centre] = square;
    constexpr int side = bytePatchSide;
    std::array<State, 8 * 8> board;
    for (int q = 0; q < 4; ++q)
        for (int y = 0; y < side; ++y)
            std::memcpy(&board[(q / 2 * side + y) * 8 + q % 2 * side],
                        reinterpret_cast<const State*>(quarters[q]) + y * side, side);
    auto* result = reinterpret_cast<State*>(centre);
    if (count == 0) {
        for (int y = 0; y < side; ++y)
            std::memcpy(result + y * side, &board[(y + 2) * 8 + 2], side);
        return;
    }
    std::array<State, 6 * 6> later;
    lookup_->decide(board.data(), 8, innerPlaces<8>, later.data());
    if (count == 2)
        return lookup_->decide(later.data(), 6, innerPlaces<6>, result);
    for (int y = 0; y < side; ++y)
        std::memcpy(result + y * side, &later[(y + 1) * 6 + 1], side);
}

} // namespace lifeboat
