#pragma once

#include "pattern/node.h"

#include <functional>
#include <span>
#include <vector>

namespace lifeboat {

struct Cell {
    Point position;
    State state = 1;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

/// The cells of a world, as an immutable value. Copies share their quadtree, and an operation
/// costs what the distinct nodes cost, whatever the population. Any thread may use it.
/// Whatever would put a cell past the coordinate limit throws Error.
class Pattern {
public:
    Pattern() = default;
    /// The cells of `root`, with its top-left corner at `corner`.
    Pattern(NodePtr root, Point corner);

    static Pattern fromPoints(std::span<const Point> points, State state = 1);
    static Pattern filled(const Rect& area, State state = 1);

    bool empty() const { return !root_; }
    /// Population and bounds take in every cell whose state is not 0.
    Count population() const { return root_ ? root_->population : 0; }
    Rect bounds() const { return root_ ? root_->bounds.translated(corner_) : Rect{}; }
    State maxState() const { return root_ ? root_->maxState : 0; }
    State at(Point position) const;

    /// Every cell that is not dead, row by row. For patterns known to be small.
    std::vector<Cell> cells() const;
    /// Visits the leaves that have cells in `area`, each with its top-left corner.
    void forEachLeaf(const Rect& area, const std::function<void(Point, const Node&)>& visit) const;

    Pattern with(Point position, State state) const;
    /// Takes constant time.
    Pattern translated(Point by) const;
    /// Turned or mirrored about the cell (0, 0).
    Pattern oriented(Orientation orientation) const;
    /// Replaces each state other than 0.
    Pattern mapped(const std::function<State(State)>& newState) const;

    Pattern cropped(const Rect& area) const;
    /// These cells, with those of `top` over them.
    Pattern overlaid(const Pattern& top) const;
    /// Only the cells where `mask` is not dead.
    Pattern within(const Pattern& mask) const;
    /// Only the cells where `mask` is dead.
    Pattern without(const Pattern& mask) const;

    friend bool operator==(const Pattern& a, const Pattern& b);

    /// The tree lies at any offset: its corner need not be a multiple of anything.
    const NodePtr& root() const { return root_; }
    Point corner() const { return corner_; }
    /// The square of side 2^level at any corner. Nodes are shared where it lines up with the tree.
    NodePtr square(Point corner, int level) const;
    /// The bytes of its distinct nodes.
    std::size_t memoryUse() const;

private:
    NodePtr root_;
    Point corner_;
};

} // namespace lifeboat
