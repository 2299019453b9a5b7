#include "analysis/objects/course.h"

#include "analysis/objects/clusters.h"

namespace lifeboat {

namespace {

/// Opposite directions are four places apart, and the odd ones are diagonal.
constexpr std::array<Point, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

WideCoord along(int direction, Point p) {
    return WideCoord{compass[direction].x} * p.x + WideCoord{compass[direction].y} * p.y;
}

} // namespace

Course::Course(const std::vector<Cells>& phases, Point shift, Generation period)
    : shift_(shift), period_(period) {
    for (int direction = 0; direction < 8; ++direction) {
        // In units of 1/period of a cell, with the glide taken away.
        WideCoord furthest = along(direction, phases[0][0].position) * period;
        WideCoord glide = 0;
        for (const Cells& phase : phases) {
            for (const Cell& cell : phase)
                furthest = std::max(furthest, along(direction, cell.position) * period - glide);
            glide += along(direction, shift);
        }
        reach_[direction] = furthest / period + (furthest % period > 0 ? 1 : 0);
    }
}

Course Course::translated(Point by) const {
    Course moved = *this;
    for (int direction = 0; direction < 8; ++direction)
        moved.reach_[direction] += along(direction, by);
    return moved;
}

bool Course::keepsPaceWith(const Course& other) const {
    return shift_.x * other.period_ == other.shift_.x * period_ &&
           shift_.y * other.period_ == other.shift_.y * period_;
}

std::optional<Generation> Course::leadsFor(const Course& other, int direction) const {
    const Coord needed = (direction % 2 == 0 ? interactionRange : 2 * interactionRange) + 1;
    const WideCoord spare = -reach_[(direction + 4) % 8] - other.reach_[direction] - needed;
    if (spare < 0)
        return std::nullopt;
    const WideCoord gain =
        along(direction, shift_) * other.period_ - along(direction, other.shift_) * period_;
    if (gain < 0)
        return std::nullopt;
    if (gain == 0)
        return always;
    return static_cast<Generation>(
        std::min<WideCoord>(spare * period_ * other.period_ / gain, always));
}

std::optional<Generation> Course::partedFor(const Course& other) const {
    std::optional<Generation> longest;
    for (int direction = 0; direction < 8 && longest != always; ++direction)
        longest = std::max(longest, leadsFor(other, direction));
    return longest;
}

bool Course::escapes(const Course& one, const Course& other) const {
    for (int direction = 0; direction < 8; ++direction) {
        if (leadsFor(one, direction) && leadsFor(other, direction))
            return true;
    }
    return false;
}

} // namespace lifeboat
