#include "picture/export/encoders/indexed_frame.h"

#include "pattern/raster.h"

namespace lifeboat {
namespace {

/// The few states or densities beyond these share the last colour, which is all but their own.
int shadeCount(const Rule& rule, CellSize size) {
    constexpr int most = 254;
    return size.shift > 0 ? most : std::min(rule.stateCount(), most);
}

} // namespace

std::vector<Colour> picturePalette(const Rule& rule, const PictureStyle& style) {
    const ColourTable table = style.theme.colours(rule, style.cellSize.shift);
    std::vector<Colour> palette(table.begin(), table.begin() + shadeCount(rule, style.cellSize));
    palette.push_back(style.theme.grid);
    return palette;
}

IndexedFrame IndexedFrame::paint(const Pattern& cells, const Storyboard& board, int frame,
                                 const PictureStyle& style) {
    const auto [scale, shift] = style.cellSize;
    IndexedFrame image{static_cast<int>(style.cellSize.span(board.area.width)),
                       static_cast<int>(style.cellSize.span(board.area.height))};

    // The camera moves by pixels, so the picture may begin part of the way into a cell.
    const Point moved = board.camera(frame);
    const Point into = board.camera(frame, scale) - Point{moved.x * scale, moved.y * scale};
    const Point corner = board.area.topLeft() + moved;
    const Coord border = shift > 0 ? 1 : 0;
    const RasterFrame view{{(corner.x >> shift) - border, (corner.y >> shift) - border},
                           shift,
                           image.width / scale + 1,
                           image.height / scale + 1};
    const auto shades =
        rasterise(shift > 0 ? cells.cropped(board.area.translated(moved)) : cells, view);

    const auto grid = static_cast<std::uint8_t>(shadeCount(board.start.rule, style.cellSize));
    const int line = style.drawsGrid() ? 1 : 0;
    image.pixels.assign(static_cast<std::size_t>(image.width) * image.height, grid);
    std::vector<std::uint8_t> enlarged(static_cast<std::size_t>(view.width) * scale, grid);
    for (int row = 0; row < view.height; ++row) {
        for (int column = 0; column < view.width; ++column) {
            const std::uint8_t shade = shades[static_cast<std::size_t>(row) * view.width + column];
            std::fill_n(&enlarged[column * scale + line], scale - line,
                        std::min<std::uint8_t>(shade, grid - 1));
        }
        const int top = row * scale - static_cast<int>(into.y);
        for (int y = std::max(top + line, 0); y < std::min(top + scale, image.height); ++y)
            std::copy_n(&enlarged[into.x], image.width, image.row(y));
    }
    return image;
}

} // namespace lifeboat
