#pragma once

#include "pattern/geometry.h"

#include <span>

namespace lifeboat {

/// A turn or a mirror about cell (0, 0), as the integer matrix [xx xy; yx yy]. The default is the
/// identity. A hexagonal one adds coordinates, so apply it to cells near the origin.
struct Isometry {
    int xx = 1;
    int xy = 0;
    int yx = 0;
    int yy = 1;

    constexpr Point operator()(Point p) const { return {xx * p.x + xy * p.y, yx * p.x + yy * p.y}; }
    friend constexpr bool operator==(Isometry, Isometry) = default;
};

/// How cells tile the plane. Hexagons are stored on the square grid, as in Golly: a cell touches
/// all those around it but the north-east and the south-west one.
enum class Lattice { Square, Hexagonal };

/// The square's eight in the order of Orientation::fromIndex, or the hexagon's twelve. The identity
/// comes first.
std::span<const Isometry> symmetriesOf(Lattice lattice);

} // namespace lifeboat
