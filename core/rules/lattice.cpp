#include "rules/lattice.h"

#include <array>

namespace lifeboat {
namespace {

/// The symmetry that takes the steps east and south to these.
constexpr Isometry taking(Point east, Point south) {
    return {.xx = int(east.x), .xy = int(south.x), .yx = int(east.y), .yy = int(south.y)};
}

constexpr auto squareSymmetries = [] {
    std::array<Isometry, 8> all;
    for (int i = 0; i < 8; ++i) {
        const Orientation orientation = Orientation::fromIndex(i);
        all[i] = taking(orientation(Point{1, 0}), orientation(Point{0, 1}));
    }
    return all;
}();

// South lies two places after east in the ring of neighbours, or in a mirror two before.
constexpr auto hexagonalSymmetries = [] {
    constexpr Point ring[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}};
    std::array<Isometry, 12> all;
    for (int i = 0; i < 6; ++i) {
        all[i] = taking(ring[i], ring[(i + 2) % 6]);
        all[i + 6] = taking(ring[i], ring[(i + 4) % 6]);
    }
    return all;
}();

} // namespace

std::span<const Isometry> symmetriesOf(Lattice lattice) {
    if (lattice == Lattice::Hexagonal)
        return hexagonalSymmetries;
    return squareSymmetries;
}

} // namespace lifeboat
