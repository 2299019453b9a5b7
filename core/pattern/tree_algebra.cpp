#include "pattern/tree_algebra.h"

#include "base/memory.h"
#include "pattern/bits.h"
#include "pattern/effort.h"

#include <bit>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace lifeboat::tree {
namespace {

template <std::size_t N>
using Key = std::array<const Node*, N>;

struct KeyHash {
    template <std::size_t N>
    std::size_t operator()(const Key<N>& key) const {
        std::uint64_t hash = 0;
        for (const Node* node : key)
            hash = mixHash(hash, reinterpret_cast<std::uintptr_t>(node));
        return hash;
    }
};

template <std::size_t N>
class Memo {
public:
    template <class Make>
    NodePtr get(const Key<N>& key, Make make) {
        if (const auto known = results_.find(key); known != results_.end())
            return known->second;
        Effort::spend();
        // Few nodes can make very many, where two trees of different periods meet.
        if (results_.size() % 4096 == 4095 &&
            results_.size() * (sizeof(Node) + sizeof(BitPlane)) > memoryLimit() / 2)
            throw OutOfMemory();
        NodePtr result = make();
        return results_.emplace(key, std::move(result)).first->second;
    }

private:
    std::unordered_map<Key<N>, NodePtr, KeyHash> results_;
};

template <class Child>
NodePtr branchOf(Child child) {
    return Node::branch({child(0), child(1), child(2), child(3)});
}

std::uint64_t rowOf(const NodePtr& leaf, std::size_t plane, int y) {
    return leaf && plane < leaf->planes.size() ? leaf->planes[plane][y] : 0;
}

std::size_t planeCount(const NodePtr& leaf) {
    return leaf ? leaf->planes.size() : 0;
}

// The node of the given level in column x and row y of the lattice that `root` starts.
NodePtr latticeNode(NodePtr root, WideCoord x, WideCoord y, int level) {
    const int depth = std::max(root->level - level, 0);
    if (x < 0 || y < 0 || (x >> depth) != 0 || (y >> depth) != 0)
        return nullptr;
    while (root->level < level)
        root = Node::branch({root, nullptr, nullptr, nullptr});
    for (int bit = depth - 1; bit >= 0 && root; --bit)
        root = root->children[((x >> bit) & 1) + 2 * ((y >> bit) & 1)];
    return root;
}

// Cuts a square out of four of its own size. The offset is the same for every call at one level,
// so the four nodes alone identify the result.
//   +----+----+
//   |  +-|--+ |
//   +--|-+--|-+
//   |  +-|--+ |
//   +----+----+
class Window {
public:
    NodePtr cut(std::array<NodePtr, 4> quad, int level, std::uint64_t x, std::uint64_t y) {
        if (x == 0)
            quad[1] = quad[3] = nullptr;
        if (y == 0)
            quad[2] = quad[3] = nullptr;
        const Key<4> key{quad[0].get(), quad[1].get(), quad[2].get(), quad[3].get()};
        if ((x == 0 && y == 0) || key == Key<4>{})
            return quad[0];
        return memo_.get(key, [&] {
            return level == leafLevel ? cutLeaf(quad, static_cast<int>(x), static_cast<int>(y))
                                      : cutBranch(quad, level, x, y);
        });
    }

private:
    NodePtr cutBranch(const std::array<NodePtr, 4>& quad, int level, std::uint64_t x,
                      std::uint64_t y) {
        const auto grandchild = [&](std::uint64_t column, std::uint64_t row) -> NodePtr {
            const NodePtr& parent = quad[column / 2 + 2 * (row / 2)];
            return parent ? parent->children[column % 2 + 2 * (row % 2)] : nullptr;
        };
        const int half = level - 1;
        return branchOf([&](int i) {
            const std::uint64_t column = (x >> half) + (i & 1);
            const std::uint64_t row = (y >> half) + (i >> 1);
            return cut({grandchild(column, row), grandchild(column + 1, row),
                        grandchild(column, row + 1), grandchild(column + 1, row + 1)},
                       half, x & lowBits(half), y & lowBits(half));
        });
    }

    static NodePtr cutLeaf(const std::array<NodePtr, 4>& quad, int x, int y) {
        std::vector<BitPlane> planes(std::max(
            {planeCount(quad[0]), planeCount(quad[1]), planeCount(quad[2]), planeCount(quad[3])}));
        for (std::size_t plane = 0; plane < planes.size(); ++plane) {
            for (int row = 0; row < leafSide; ++row) {
                const int west = row + y < leafSide ? 0 : 2;
                const int source = (row + y) % leafSide;
                planes[plane][row] = (rowOf(quad[west], plane, source) >> x) |
                                     ((rowOf(quad[west + 1], plane, source) << 1) << (63 - x));
            }
        }
        return Node::leaf(std::move(planes));
    }

    Memo<4> memo_;
};

NodePtr mergeLeaves(const NodePtr& base, const NodePtr& other, Merge how) {
    std::vector<BitPlane> planes = base->planes;
    if (how == Merge::Overlay)
        planes.resize(std::max(planes.size(), other->planes.size()));
    for (int y = 0; y < leafSide; ++y) {
        const std::uint64_t kept =
            how == Merge::Within ? other->occupiedRow(y) : ~other->occupiedRow(y);
        for (std::size_t plane = 0; plane < planes.size(); ++plane)
            planes[plane][y] =
                (planes[plane][y] & kept) | (how == Merge::Overlay ? rowOf(other, plane, y) : 0);
    }
    return planes == base->planes ? base : Node::leaf(std::move(planes));
}

NodePtr mergeNodes(const NodePtr& base, const NodePtr& other, Merge how, Memo<2>& memo) {
    if (!base)
        return how == Merge::Overlay ? other : nullptr;
    if (!other)
        return how == Merge::Within ? nullptr : base;
    if (base == other || other->isFull())
        return how == Merge::Overlay ? other : how == Merge::Within ? base : nullptr;
    return memo.get({base.get(), other.get()}, [&] {
        if (base->isLeaf())
            return mergeLeaves(base, other, how);
        return branchOf(
            [&](int i) { return mergeNodes(base->children[i], other->children[i], how, memo); });
    });
}

using FillMemo = std::map<std::array<Coord, 5>, NodePtr>;

NodePtr fillNode(int level, const Rect& area, State state, FillMemo& memo) {
    if (area.empty())
        return nullptr;
    NodePtr& result = memo[{level, area.x, area.y, area.width, area.height}];
    if (result)
        return result;
    Effort::spend();
    if (level > leafLevel) {
        const Coord half = Coord{1} << (level - 1);
        return result = branchOf([&](int i) {
                   const Rect moved = area.translated({-half * (i & 1), -half * (i >> 1)});
                   return fillNode(level - 1, moved.intersected({0, 0, half, half}), state, memo);
               });
    }
    std::vector<BitPlane> planes(std::bit_width(state));
    for (std::size_t plane = 0; plane < planes.size(); ++plane)
        if ((state >> plane) & 1)
            std::fill_n(planes[plane].begin() + area.y, area.height,
                        lowBits(static_cast<int>(area.width)) << area.x);
    return result = Node::leaf(std::move(planes));
}

// Swaps the off-diagonal quarters of the whole, then of each quarter, and so on down to bits.
void transpose(BitPlane& rows) {
    std::uint64_t mask = lowBits(32);
    for (int step = 32; step != 0; step /= 2, mask ^= mask << step) {
        for (int y = 0; y < leafSide; y = (y + step + 1) & ~step) {
            const std::uint64_t swapped = ((rows[y] >> step) ^ rows[y + step]) & mask;
            rows[y] ^= swapped << step;
            rows[y + step] ^= swapped;
        }
    }
}

void orientPlane(BitPlane& rows, Orientation orientation) {
    // Only rows are easy to reverse, so x is flipped while the axes are swapped.
    if (orientation.flipX) {
        if (!orientation.swapAxes)
            transpose(rows);
        std::ranges::reverse(rows);
    }
    if (orientation.flipX || orientation.swapAxes)
        transpose(rows);
    if (orientation.flipY)
        std::ranges::reverse(rows);
}

// Rebuilds a tree with each leaf changed; child i of a result comes from child source[i].
template <class ChangeLeaf>
NodePtr rebuild(const NodePtr& node, const std::array<int, 4>& source, const ChangeLeaf& change,
                Memo<1>& memo) {
    if (!node)
        return nullptr;
    return memo.get({node.get()}, [&] {
        if (node->isLeaf())
            return Node::leaf(change(*node));
        return branchOf(
            [&](int i) { return rebuild(node->children[source[i]], source, change, memo); });
    });
}

bool equalNodes(const Node* a, const Node* b, std::unordered_set<Key<2>, KeyHash>& seen) {
    if (a == b)
        return true;
    if (!a || !b || a->population != b->population)
        return false;
    Effort::spend();
    if (a->isLeaf())
        return a->planes == b->planes;
    // A pair met before was equal, or the search would have ended there.
    return !seen.insert({a, b}).second ||
           std::ranges::equal(a->children, b->children, [&](const NodePtr& x, const NodePtr& y) {
               return equalNodes(x.get(), y.get(), seen);
           });
}

} // namespace

NodePtr window(const NodePtr& root, WideCoord x, WideCoord y, int level) {
    if (!root)
        return nullptr;
    std::array<NodePtr, 4> quad;
    for (int i = 0; i < 4; ++i)
        quad[i] = latticeNode(root, (x >> level) + (i & 1), (y >> level) + (i >> 1), level);
    return Window().cut(quad, level, static_cast<std::uint64_t>(x) & lowBits(level),
                        static_cast<std::uint64_t>(y) & lowBits(level));
}

NodePtr merge(const NodePtr& base, const NodePtr& other, Merge how) {
    Memo<2> memo;
    return mergeNodes(base, other, how, memo);
}

NodePtr fill(int level, const Rect& area, State state) {
    FillMemo memo;
    return state == 0 ? nullptr : fillNode(level, area, state, memo);
}

NodePtr orient(const NodePtr& root, Orientation orientation) {
    std::array<int, 4> source{};
    for (int i = 0; i < 4; ++i) {
        const Point to = orientation(Point{2 * (i & 1) - 1, (i & 2) - 1});
        source[(to.x > 0 ? 1 : 0) + (to.y > 0 ? 2 : 0)] = i;
    }
    const auto change = [&](const Node& leaf) {
        std::vector<BitPlane> planes = leaf.planes;
        for (BitPlane& plane : planes)
            orientPlane(plane, orientation);
        return planes;
    };
    Memo<1> memo;
    return rebuild(root, source, change, memo);
}

NodePtr mapStates(const NodePtr& root, const std::function<State(State)>& newState) {
    const auto change = [&](const Node& leaf) {
        Effort::spend(leaf.maxState);
        std::vector<BitPlane> planes;
        for (int state = 1; state <= leaf.maxState; ++state) {
            const State target = newState(static_cast<State>(state));
            planes.resize(std::max<std::size_t>(planes.size(), std::bit_width(target)));
            for (int y = 0; y < leafSide; ++y) {
                std::uint64_t matches = ~std::uint64_t{0};
                for (std::size_t i = 0; i < leaf.planes.size(); ++i)
                    matches &= ((state >> i) & 1) ? leaf.planes[i][y] : ~leaf.planes[i][y];
                for (std::size_t i = 0; i < planes.size(); ++i)
                    planes[i][y] |= ((target >> i) & 1) ? matches : 0;
            }
        }
        planes.shrink_to_fit();
        return planes;
    };
    Memo<1> memo;
    return rebuild(root, {0, 1, 2, 3}, change, memo);
}

bool equal(const NodePtr& a, const NodePtr& b) {
    std::unordered_set<Key<2>, KeyHash> seen;
    return equalNodes(a.get(), b.get(), seen);
}

} // namespace lifeboat::tree
