#pragma once

#include "base/progress.h"
#include "formats/file_limits.h"
#include "pattern/pattern.h"

namespace lifeboat {

/// Cells of one state, other than 0, side by side.
struct Run {
    Point start;
    Coord length = 0;
    State state = 0;
};

/// Visits the longest runs in reading order, for the formats that spell out every cell. It throws
/// tooVastToSpell() at once for a pattern that none of them can hold in `mostBytes`, and Cancelled.
void forEachRun(const Pattern& pattern, std::size_t mostBytes, Progress& progress,
                const std::function<void(const Run&)>& visit);

inline Error tooVastToSpell() {
    return Error("the pattern is too large for this format; macrocell (.mc) stores repeated "
                 "parts only once");
}

} // namespace lifeboat
