#pragma once

#include "analysis/objects/cycle.h"

#include <limits>

namespace lifeboat {

/// An octagon that holds an object in every phase, and glides along with it at a steady speed.
class Course {
public:
    static constexpr Generation always = std::numeric_limits<Generation>::max();

    /// Takes in each of `phases`, which come a generation apart.
    Course(const std::vector<Cells>& phases, Point shift, Generation period);
    Course translated(Point by) const;

    bool keepsPaceWith(const Course& other) const;
    /// If the two are out of each other's reach and can never close in, for how many generations
    /// that has been so.
    std::optional<Generation> partedFor(const Course& other) const;
    /// Whether this stays for ever out of reach of both, and of all that lies between them.
    bool escapes(const Course& one, const Course& other) const;

private:
    /// As partedFor(), going by this one's lead in one direction.
    std::optional<Generation> leadsFor(const Course& other, int direction) const;

    /// How far the object reaches in each direction: the greatest dot product with it.
    std::array<WideCoord, 8> reach_{};
    Point shift_;
    Generation period_;
};

} // namespace lifeboat
