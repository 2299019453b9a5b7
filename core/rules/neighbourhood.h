#pragma once

#include "rules/lattice.h"

#include <vector>

namespace lifeboat {

/// The cells that a cell looks at, itself left out, as a value.
class Neighbourhood {
public:
    /// `flips` makes triangles of the cells: those whose x + y is odd see it upside down.
    explicit Neighbourhood(std::vector<Point> offsets, Lattice lattice = Lattice::Square,
                           bool flips = false);

    // These list their cells in reading order.
    static const Neighbourhood& moore();
    static const Neighbourhood& hexagonal();
    static const Neighbourhood& vonNeumann();

    const std::vector<Point>& offsets() const { return offsets_; }
    int size() const { return static_cast<int>(offsets_.size()); }
    Lattice lattice() const { return lattice_; }
    /// How far the furthest neighbour lies along either axis: the speed of light.
    Coord range() const { return range_; }
    bool flips() const { return flips_; }
    /// Where the neighbour at one of offsets() lies.
    Point neighbourOf(Point cell, Point offset) const {
        const bool upsideDown = flips_ && ((cell.x ^ cell.y) & 1) != 0;
        return cell + Point{offset.x, upsideDown ? -offset.y : offset.y};
    }
    /// Whether every cell looks at the same places in its 3×3 block, and no further.
    bool fitsBlock() const { return range_ <= 1 && !flips_; }
    /// The blockBit() of every neighbour within the 3×3 block.
    unsigned blockBits() const { return blockBits_; }

    friend bool operator==(const Neighbourhood&, const Neighbourhood&) = default;

private:
    std::vector<Point> offsets_;
    Lattice lattice_;
    bool flips_;
    Coord range_ = 0;
    unsigned blockBits_ = 0;
};

/// Where an offset lies in a 3×3 block that is given row by row.
constexpr int blockIndex(Point offset) {
    return static_cast<int>(offset.y * 3 + offset.x + 4);
}
constexpr Point offsetInBlock(int index) {
    return {index % 3 - 1, index / 3 - 1};
}

/// A 3×3 block of live cells is a number whose bits are
///   8 7 6
///   5 4 3
///   2 1 0
constexpr unsigned blockBit(Point offset) {
    return 256U >> blockIndex(offset);
}
constexpr unsigned centreBit = blockBit({0, 0});
constexpr unsigned wholeBlock = 511;

/// Whether the cell at this index of a 3×3 block, row by row, is the centre or a neighbour of it.
inline bool inNeighbourhood(int index, const Neighbourhood& neighbourhood) {
    return ((neighbourhood.blockBits() | centreBit) & 256U >> index) != 0;
}

/// A block turned or mirrored by one of the lattice's symmetries, less what is not in sight of its
/// centre. The symmetry must take the neighbourhood to itself.
unsigned turnedBlock(unsigned block, Isometry symmetry, const Neighbourhood& neighbourhood);

} // namespace lifeboat
