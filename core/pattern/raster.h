#pragma once

#include "pattern/pattern.h"

namespace lifeboat {

/// A block of pixels, each standing for a square of 2^shift by 2^shift cells.
struct Viewport {
    /// The smallest viewport at that shift which covers `area`.
    static Viewport covering(const Rect& area, int shift);

    std::size_t pixelCount() const { return static_cast<std::size_t>(width) * height; }
    friend bool operator==(const Viewport&, const Viewport&) = default;

    Point origin; ///< Of the top-left pixel, counted in pixels: its first cell is origin << shift.
    int shift = 0;
    int width = 0;
    int height = 0;
};

/// One byte a pixel, row by row. At shift 0 it is the cell's state. Further out it is the density,
/// up to 255, and 0 only where nothing lives; there a pattern may lie up to a pixel off.
/// It costs what the pixels cost, whatever the population.
std::vector<std::uint8_t> rasterise(const Pattern& pattern, const Viewport& viewport);

} // namespace lifeboat
