#pragma once

#include "analysis/objects/cycle.h"

#include <limits>

namespace lifeboat {

/// A convex polygon that holds an object in every phase, with the cells that it touches, and glides
/// along with it at a steady speed. Two objects cannot interact while their courses do not overlap.
class Course {
public:
    static constexpr Generation always = std::numeric_limits<Generation>::max();
    /// In the units of WorkMeter.
    static constexpr Count costToCompare = 100;
    /// The polygon has a side at each end of some axes, of which the first two are x and y.
    static constexpr int mostAxes = 8;

    /// Takes in each of `phases`, which come a generation apart.
    Course(const std::vector<Cells>& phases, Point shift, Generation period, const Reach& reach);
    Course(const Cycle& cycle, const Reach& reach);
    /// One that stands still.
    Course(const Rect& area, const Reach& reach);

    Course translated(Point by) const;
    /// Takes in another that keeps pace with it.
    Course united(const Course& other) const;

    bool keepsPaceWith(const Course& other) const;
    /// If the two are out of each other's reach and can never close in, for how many generations
    /// that has been so.
    std::optional<Generation> partedFor(const Course& other) const;
    /// Whether this stays for ever out of reach of both, and of all that lies between them.
    bool escapes(const Course& one, const Course& other) const;

    /// An axis along which the two keep their distance, like traffic in lanes.
    std::optional<int> laneAxis(const Course& other) const;
    WideCoord lowEnd(int axis) const { return low_[axis]; }

private:
    WideCoord along(int axis, Point p) const;
    /// How fast this gains on the other along the axis, in cells for the product of their periods.
    WideCoord gainOn(const Course& other, int axis) const;
    /// As partedFor(), going by this one's lead along one axis.
    std::optional<Generation> leadsFor(const Course& other, int axis) const;

    std::span<const Point> axes_;
    /// The least and the greatest dot product with each axis.
    std::array<WideCoord, mostAxes> low_{};
    std::array<WideCoord, mostAxes> high_{};
    Point shift_;
    Generation period_;
};

} // namespace lifeboat
