#pragma once

#include "pattern/pattern.h"

namespace lifeboat {

// The cells that the drawing tools cover, in state 1. Any thread may call these.

/// Every cell from one end to the other, with no gaps. Throws Error past a million cells.
Pattern line(Point from, Point to);
/// A line drawn with a square brush that reaches `radius` cells to each side.
Pattern thickLine(Point from, Point to, Coord radius);
Pattern rectangleOutline(const Rect& area);
/// The cells and all that touch them.
Pattern withHalo(const Pattern& cells);
/// The cells inside a closed outline, exact to 2^shift cells. It costs what its edge costs.
Pattern polygon(std::span<const Point> corners, int shift);

} // namespace lifeboat
