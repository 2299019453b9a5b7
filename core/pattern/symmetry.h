#pragma once

#include "pattern/pattern.h"

namespace lifeboat {

/// How many mirror images there are: left and right; also top and bottom; also the diagonals.
enum class Symmetry { None, Two, Four, Eight };

/// The cells with their mirror images about the middle of `frame`. The diagonals are true only if
/// its width and height are both odd or both even.
Pattern mirrored(const Pattern& cells, Symmetry symmetry, const Rect& frame);

/// The cells turned or mirrored about the middle of `frame`. Where that middle falls between cells,
/// it rounds so that the opposite turn, or four of the same, bring them back.
Pattern orientedWithin(const Pattern& cells, Orientation orientation, const Rect& frame);

} // namespace lifeboat
