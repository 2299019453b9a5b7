#pragma once

#include "pattern/count.h"
#include "pattern/geometry.h"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace lifeboat {

/// A cell's state; 0 is dead.
using State = std::uint8_t;

constexpr int leafLevel = 6;
constexpr int leafSide = 1 << leafLevel;
constexpr int maxLevel = 63;

/// One bit of each cell of a leaf: cell (x, y) is bit x of word y, counting from the lowest bit.
using BitPlane = std::array<std::uint64_t, leafSide>;

struct Node;
/// Null stands for an empty square of any size.
using NodePtr = std::shared_ptr<const Node>;

/// A square of 2^level by 2^level cells in a Pattern's quadtree. It is immutable and never empty,
/// and any thread may read it.
struct Node {
    /// Plane i holds bit i of the states. Gives null if every cell is dead.
    static NodePtr leaf(std::vector<BitPlane> planes);
    /// Children are north-west, north-east, south-west, south-east, all of one level.
    /// Gives null if all are null.
    static NodePtr branch(std::array<NodePtr, 4> children);

    /// From now on this thread, which must never be held up, has others free its large trees.
    static void freeLargeTreesElsewhere();
    ~Node();

    bool isLeaf() const { return level == leafLevel; }
    bool isFull() const { return population == Count{1} << (2 * level); }
    /// Where child `index` starts, from this node's corner.
    Point childOffset(int index) const {
        return {Coord{index & 1} << (level - 1), Coord{index >> 1} << (level - 1)};
    }
    /// The cells of a leaf's row whose state is not 0.
    std::uint64_t occupiedRow(int y) const {
        std::uint64_t row = 0;
        for (const BitPlane& plane : planes)
            row |= plane[y];
        return row;
    }
    State leafState(int x, int y) const {
        unsigned state = 0;
        for (std::size_t i = 0; i < planes.size(); ++i)
            state |= ((planes[i][y] >> x) & 1U) << i;
        return static_cast<State>(state);
    }

    Count population = 0;
    Rect bounds; ///< Of its cells, from its own corner.
    std::array<NodePtr, 4> children;
    std::vector<BitPlane> planes; ///< Leaves only; the last one is never blank.
    int level = leafLevel;
    State maxState = 0;
};

} // namespace lifeboat
