#include "pattern/soup_recipe.h"

#include "pattern/pattern_builder.h"
#include "pattern/soup.h"

namespace lifeboat {
namespace {

Rect middleSquare(const Rect& area) {
    const Coord side = std::min(area.width, area.height);
    return {area.x + (area.width - side) / 2, area.y + (area.height - side) / 2, side, side};
}

/// The cells of a square that lie on or above its falling diagonal.
Pattern upperTriangle(const Rect& square) {
    PatternBuilder builder;
    for (Coord i = 0; i < square.height; ++i)
        builder.addRun(square.topLeft() + Point{i, i}, square.width - i);
    return builder.build();
}

} // namespace

Pattern makeSoup(const Rect& area, const SoupRecipe& recipe, Progress* progress) {
    // Only the part that no mirror image covers is random; overlaps would be denser.
    const Rect frame = recipe.symmetry == Symmetry::Eight ? middleSquare(area) : area;
    Rect part = frame;
    if (recipe.symmetry >= Symmetry::Two)
        part.width -= part.width / 2;
    if (recipe.symmetry >= Symmetry::Four)
        part.height -= part.height / 2;
    Pattern cells = makeSoup(part, recipe.density, recipe.seed, progress);
    if (recipe.symmetry == Symmetry::Eight)
        cells = cells.within(upperTriangle(part));
    return mirrored(cells, recipe.symmetry, frame);
}

} // namespace lifeboat
