#include "pattern/symmetry.h"

namespace lifeboat {

Pattern mirrored(const Pattern& cells, Symmetry symmetry, const Rect& frame) {
    Pattern all = cells;
    for (int index = 1; index < 1 << static_cast<int>(symmetry); ++index)
        all = orientedWithin(cells, Orientation::fromIndex(index), frame).overlaid(all);
    return all;
}

Pattern orientedWithin(const Pattern& cells, Orientation orientation, const Rect& frame) {
    const Rect local{0, 0, frame.width, frame.height};
    const Rect turned = orientation(local);
    const Point corner = frame.centre() - Point{turned.width / 2, turned.height / 2};
    return cells.translated(-frame.centre())
        .oriented(orientation)
        .translated(orientation(local.centre()) - turned.topLeft())
        .translated(corner);
}

} // namespace lifeboat
