#include "picture/export/encoders/storyboard_painter.h"

#include "engines/engine.h"
#include "picture/painter/enlarge.h"

namespace lifeboat {

StoryboardPainter::StoryboardPainter(const Storyboard& board, const PictureStyle& style,
                                     Progress& progress)
    : board_(board), style_(style) {
    // The few shades beyond these share the last colour, which is all but their own.
    constexpr int mostShades = 254;
    const Rule& rule = board.start.rule;
    const int shift = style.cellSize.shift;
    const bool showsAges = CellPainter::showsAges(style.theme, rule, shift);
    const ColourTable colours = CellPainter::colours(style.theme, rule, shift);
    const int shades =
        showsAges || shift > 0 ? mostShades : std::min(rule.stateCount(), mostShades);
    palette_.assign(colours.begin(), colours.begin() + shades);
    palette_.push_back(style.theme.grid);

    if (showsAges && board.seamless) {
        // The colours loop too, if the loop has already played a few times.
        for (Generation laps = CellAges::memory / board.period + 1; laps > 0; --laps) {
            Snapshot lap = board.start;
            lap.pattern = lap.pattern.translated({-board.travel.x * laps, -board.travel.y * laps});
            watch(lap, board.period, board.period * laps, progress);
        }
    } else if (showsAges && board.earlier) {
        watch(*board.earlier, board.start.generation - board.earlier->generation, 0, progress);
    } else if (showsAges && board.ages) {
        painter_.setAges(*board.ages);
    }
}

void StoryboardPainter::watch(const Snapshot& world, Generation count, Generation delay,
                              Progress& progress) {
    const auto engine = makeEngine();
    engine->load(world);
    Progress unreported(progress, progress.fraction(), progress.fraction());
    const Generation forgotten = std::max<Generation>(count - CellAges::memory, 0);
    engine->advance(forgotten, unreported);
    for (Generation done = forgotten; done < count; ++done) {
        progress.throwIfCancelled();
        Snapshot seen = engine->snapshot();
        seen.generation -= delay;
        painter_.paint(seen, viewportAt(0), style_.theme);
        engine->advance(1, unreported);
    }
}

Viewport StoryboardPainter::viewportAt(int step) const {
    const auto [scale, shift] = style_.cellSize;
    const Point corner = board_.area.topLeft() + board_.camera(step);
    const Coord border = shift > 0 ? 1 : 0;
    return {{(corner.x >> shift) - border, (corner.y >> shift) - border},
            shift,
            static_cast<int>(style_.cellSize.span(board_.area.width)) / scale + 1,
            static_cast<int>(style_.cellSize.span(board_.area.height)) / scale + 1};
}

IndexedImage StoryboardPainter::paint(Snapshot world) {
    const auto [scale, shift] = style_.cellSize;
    const auto step = static_cast<int>(world.generation - board_.start.generation);
    const Point moved = board_.camera(step);
    if (shift > 0)
        world.pattern = world.pattern.cropped(board_.area.translated(moved));
    const Viewport viewport = viewportAt(step);
    const auto grid = static_cast<std::uint8_t>(palette_.size() - 1);
    std::vector<std::uint8_t> shades(viewport.pixelCount());
    std::ranges::transform(painter_.paint(world, viewport, style_.theme), shades.begin(),
                           [grid](std::uint8_t shade) { return std::min<int>(shade, grid - 1); });

    // The camera moves by pixels, so the picture may begin part of the way into a cell.
    const Point into = board_.camera(step, scale) - Point{moved.x * scale, moved.y * scale};
    IndexedImage image{static_cast<int>(style_.cellSize.span(board_.area.width)),
                       static_cast<int>(style_.cellSize.span(board_.area.height))};
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    const Rect lined{viewport.origin.x, viewport.origin.y, viewport.width, viewport.height};
    enlarge(shades.data(),
            {.viewport = viewport,
             .left = static_cast<double>(-into.x),
             .top = static_cast<double>(-into.y),
             .step = static_cast<double>(scale),
             .width = image.width,
             .height = image.height},
            {grid, grid, style_.drawsGrid() ? lined : Rect{}}, image.pixels.data());
    return image;
}

} // namespace lifeboat
