#include "analysis/objects/course.h"

namespace lifeboat {

namespace {

/// Each set is the same under its lattice's symmetries, and has an axis square to each of the ways
/// that ships commonly fly.
std::span<const Point> axesOf(Lattice lattice) {
    static constexpr std::array<Point, Course::mostAxes> square{
        {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {2, -1}, {1, 2}, {1, -2}}};
    static constexpr std::array<Point, 6> hexagonal{
        {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, -1}, {1, -2}}};
    if (lattice == Lattice::Hexagonal)
        return hexagonal;
    return square;
}

WideCoord dividedUp(WideCoord number, Generation by) {
    return number / by + (number % by > 0 ? 1 : 0);
}

Cells cornersOf(const Rect& area) {
    const Point last{area.right() - 1, area.bottom() - 1};
    return {{area.topLeft()}, {{last.x, area.y}}, {{area.x, last.y}}, {last}};
}

} // namespace

Course::Course(const std::vector<Cells>& phases, Point shift, Generation period, const Reach& reach)
    : axes_(axesOf(reach.lattice)), shift_(shift), period_(period) {
    for (int axis = 0; axis < std::ssize(axes_); ++axis) {
        // In units of 1/period of a cell, with the glide taken away.
        WideCoord least = along(axis, phases[0][0].position) * period;
        WideCoord most = least;
        WideCoord glide = 0;
        for (const Cells& phase : phases) {
            for (const Cell& cell : phase) {
                const WideCoord at = along(axis, cell.position) * period - glide;
                least = std::min(least, at);
                most = std::max(most, at);
            }
            glide += along(axis, shift);
        }
        WideCoord margin = 0;
        for (const Point step : reach.touching)
            margin = std::max(margin, along(axis, step));
        low_[axis] = -dividedUp(-least, period) - margin;
        high_[axis] = dividedUp(most, period) + margin;
    }
}

Course::Course(const Cycle& cycle, const Reach& reach)
    : Course(cycle.outline ? Course(std::vector<Cells>{cycle.outline->envelope}, {}, 1, reach)
                           : Course(cycle.phases, cycle.shift, cycle.period(), reach)) {}

Course::Course(const Rect& area, const Reach& reach) : Course({cornersOf(area)}, {}, 1, reach) {}

Course Course::translated(Point by) const {
    Course moved = *this;
    for (int axis = 0; axis < std::ssize(axes_); ++axis) {
        moved.low_[axis] += along(axis, by);
        moved.high_[axis] += along(axis, by);
    }
    return moved;
}

Course Course::united(const Course& other) const {
    Course both = *this;
    for (int axis = 0; axis < std::ssize(axes_); ++axis) {
        both.low_[axis] = std::min(low_[axis], other.low_[axis]);
        both.high_[axis] = std::max(high_[axis], other.high_[axis]);
    }
    return both;
}

bool Course::keepsPaceWith(const Course& other) const {
    return gainOn(other, 0) == 0 && gainOn(other, 1) == 0;
}

std::optional<Generation> Course::partedFor(const Course& other) const {
    std::optional<Generation> longest;
    for (int axis = 0; axis < std::ssize(axes_) && longest != always; ++axis)
        longest = std::max({longest, leadsFor(other, axis), other.leadsFor(*this, axis)});
    return longest;
}

bool Course::escapes(const Course& one, const Course& other) const {
    for (int axis = 0; axis < std::ssize(axes_); ++axis) {
        if ((leadsFor(one, axis) && leadsFor(other, axis)) ||
            (one.leadsFor(*this, axis) && other.leadsFor(*this, axis)))
            return true;
    }
    return false;
}

std::optional<int> Course::laneAxis(const Course& other) const {
    for (int axis = 0; axis < std::ssize(axes_); ++axis) {
        if (gainOn(other, axis) == 0)
            return axis;
    }
    return std::nullopt;
}

WideCoord Course::along(int axis, Point p) const {
    return WideCoord{axes_[axis].x} * p.x + WideCoord{axes_[axis].y} * p.y;
}

WideCoord Course::gainOn(const Course& other, int axis) const {
    return along(axis, shift_) * other.period_ - along(axis, other.shift_) * period_;
}

std::optional<Generation> Course::leadsFor(const Course& other, int axis) const {
    const WideCoord spare = low_[axis] - other.high_[axis] - 1;
    if (spare < 0)
        return std::nullopt;
    const WideCoord gain = gainOn(other, axis);
    if (gain < 0)
        return std::nullopt;
    if (gain == 0)
        return always;
    return static_cast<Generation>(
        std::min<WideCoord>(spare * period_ * other.period_ / gain, always));
}

} // namespace lifeboat
