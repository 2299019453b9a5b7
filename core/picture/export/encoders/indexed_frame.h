#pragma once

#include "picture/export/picture.h"

namespace lifeboat {

/// One frame of a picture: a byte a pixel, row by row, each an index into the palette.
struct IndexedFrame {
    /// `cells` as the storyboard's camera sees them in that frame.
    static IndexedFrame paint(const Pattern& cells, const Storyboard& board, int frame,
                              const PictureStyle& style);

    std::uint8_t* row(int y) { return &pixels[static_cast<std::size_t>(y) * width]; }
    const std::uint8_t* row(int y) const { return &pixels[static_cast<std::size_t>(y) * width]; }

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels{};
};

/// The colours of the states or densities, the background first, and last the grid's. There are at
/// most 255, which leaves GIF an index for transparency.
std::vector<Colour> picturePalette(const Rule& rule, const PictureStyle& style);

} // namespace lifeboat
