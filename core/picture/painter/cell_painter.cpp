#include "picture/painter/cell_painter.h"

namespace lifeboat {

bool CellPainter::showsAges(const Theme& theme, const Rule& rule, int shift) {
    return (theme.style == CanvasStyle::Age || theme.style == CanvasStyle::Changes) && shift == 0 &&
           rule.stateCount() == 2;
}

ColourTable CellPainter::colours(const Theme& theme, const Rule& rule, int shift) {
    return showsAges(theme, rule, shift) ? CellAges::colours(theme) : theme.colours(rule, shift);
}

std::span<const std::uint8_t> CellPainter::paint(const Snapshot& world, const Viewport& viewport,
                                                 const Theme& theme) {
    cells_ = rasterise(world.pattern, viewport);
    width_ = viewport.width;
    if (!showsAges(theme, world.rule, viewport.shift)) {
        ages_ = {};
        return cells_;
    }
    ages_.update(viewport, cells_, world.generation);
    return ages_.values();
}

std::vector<Point> CellPainter::livePixels(std::size_t most) const {
    std::vector<Point> pixels;
    for (auto next = cells_.begin(); pixels.size() < most; ++next) {
        next = std::find_if(next, cells_.end(), [](std::uint8_t cell) { return cell != 0; });
        if (next == cells_.end())
            break;
        const Coord index = next - cells_.begin();
        pixels.push_back({index % width_, index / width_});
    }
    return pixels;
}

} // namespace lifeboat
