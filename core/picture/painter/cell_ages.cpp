#include "picture/painter/cell_ages.h"

namespace lifeboat {
namespace {

// A dead cell counts down from justDied to 0; a live one counts up from justBorn to 255.
constexpr int justDied = 16;
constexpr int justBorn = 128;
constexpr int settled = justBorn + 4;

} // namespace

void CellAges::moveTo(const Viewport& viewport, const std::vector<std::uint8_t>& cells) {
    std::vector<std::uint8_t> moved(cells.size());
    std::ranges::transform(cells, moved.begin(),
                           [](std::uint8_t cell) { return cell ? settled : 0; });
    const Rect shared =
        Rect{viewport.origin.x, viewport.origin.y, viewport.width, viewport.height}.intersected(
            {viewport_.origin.x, viewport_.origin.y, viewport_.width, viewport_.height});
    const auto index = [&](const Viewport& in, Coord y) {
        return (y - in.origin.y) * in.width + (shared.x - in.origin.x);
    };
    for (Coord y = shared.y; y < shared.bottom() && viewport.shift == viewport_.shift; ++y)
        std::copy_n(ages_.begin() + index(viewport_, y), shared.width,
                    moved.begin() + index(viewport, y));
    ages_ = std::move(moved);
    viewport_ = viewport;
}

void CellAges::update(const Viewport& viewport, const std::vector<std::uint8_t>& cells,
                      Generation generation) {
    // Ages say nothing about an earlier time.
    if (generation < generation_)
        viewport_ = {};
    if (viewport != viewport_)
        moveTo(viewport, cells);
    const bool later = generation > generation_;
    generation_ = generation;

    std::array<std::array<std::uint8_t, 256>, 2> next{};
    for (int age = 0; age < 256; ++age) {
        const bool wasAlive = age >= justBorn;
        next[0][age] = later ? (wasAlive ? justDied : std::max(age - 1, 0)) : (wasAlive ? 0 : age);
        next[1][age] =
            later ? (wasAlive ? std::min(age + 1, 255) : justBorn) : (wasAlive ? age : settled);
    }
    std::ranges::transform(cells, ages_, ages_.begin(), [&](std::uint8_t cell, std::uint8_t age) {
        return next[cell != 0][age];
    });
}

ColourTable CellAges::colours(const Theme& theme) {
    ColourTable table;
    table.fill(theme.background);
    if (theme.style == CanvasStyle::Changes) {
        std::fill(table.begin() + justBorn, table.end(), mix(theme.live, theme.old, 128));
        table[justBorn] = theme.born;
        table[justDied] = mix(theme.background, theme.died, 120);
        return table;
    }
    for (int age = 1; age <= justDied; ++age)
        table[age] = mix(theme.background, theme.old, 70 * age / justDied);
    for (int age = justBorn; age < 256; ++age)
        table[age] = age < settled ? mix(theme.born, theme.live,
                                         256 * (age - justBorn) / (settled - justBorn))
                                   : mix(theme.live, theme.old, std::min(6 * (age - settled), 256));
    return table;
}

} // namespace lifeboat
