#include "editing/ship_tracker.h"

#include <cmath>

namespace lifeboat {

// Looks for the ship where its speed so far would take it. The longer it has been watched, the
// narrower the search, so that it is not confused with what it passes.
void ShipTracker::update(const Snapshot& world) {
    const auto elapsed = static_cast<double>(world.generation - last_.generation);
    const auto watched = static_cast<double>(last_.generation - first_.generation);
    const Point travelled = last_.area.centre() - first_.area.centre();
    const auto ahead = [&](Coord distance) {
        return watched == 0
                   ? 0
                   : static_cast<WideCoord>(static_cast<double>(distance) * elapsed / watched);
    };
    const auto doubt =
        static_cast<WideCoord>(2 + std::abs(elapsed) * std::min(1.0, 3 / std::abs(watched + 0.5)));
    const Rect& last = last_.area;
    const Rect search = Rect::clamped(
        last.x + ahead(travelled.x) - doubt, last.y + ahead(travelled.y) - doubt,
        last.right() + ahead(travelled.x) + doubt, last.bottom() + ahead(travelled.y) + doubt);
    const Rect found = world.pattern.cropped(search).bounds();
    last_ = {found.empty() ? world.pattern.bounds() : found, world.generation};
    if (found.empty())
        first_ = last_;
}

} // namespace lifeboat
