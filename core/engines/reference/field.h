#pragma once

#include "rules/snapshot.h"

/// Life with no assignment and no loops. Every object is a value that any thread may use.
namespace lifeboat::immutable {

class Cell {
public:
    explicit Cell(State state = 0) : state_(state) {}

    State state() const { return state_; }
    /// What this cell becomes among eight neighbours, given row by row.
    Cell live(const std::array<Cell, 8>& around, const Rule& rule, Generation generation) const;

private:
    const State state_;
};

/// A finite world, as a balanced tree of its cells in reading order. Each recursion halves its
/// range, so a 200×200 board is 16 calls deep.
class Field {
public:
    /// The cells of `pattern` that lie in the world.
    Field(const Topology& topology, const Pattern& pattern);

    /// Positions just outside the world follow its edges.
    Cell at(Point position) const;
    /// This field with one cell replaced; the rest is shared.
    Field with(Point position, const Cell& cell) const;
    /// This field a generation later.
    Field live(const Rule& rule, Generation generation) const;
    Pattern pattern() const;

private:
    struct Tree;
    using TreePtr = std::shared_ptr<const Tree>;

    Field(TreePtr cells, const Topology& topology);
    Coord area() const { return topology_.width * topology_.height; }
    Coord indexOf(Point position) const;
    Point positionOf(Coord index) const;

    const Topology topology_;
    const Rect bounds_;
    const TreePtr cells_;
};

} // namespace lifeboat::immutable
