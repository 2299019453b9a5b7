#include "pattern/pattern.h"

#include "base/error.h"
#include "pattern/pattern_builder.h"
#include "pattern/tree_algebra.h"

#include <bit>
#include <unordered_set>

namespace lifeboat {
namespace {

struct Square {
    Point corner;
    int level = leafLevel;
};

// Only a root of the top level has no freedom of position: it has to cover the whole plane.
constexpr Square wholePlane{{1 - coordLimit, 1 - coordLimit}, maxLevel};

// Doubles a square until it covers `area`, keeping its lattice so that its nodes can be shared.
Square covering(Square square, const Rect& area) {
    for (; square.level < maxLevel - 1; ++square.level) {
        const Coord side = Coord{1} << square.level;
        if (Rect{square.corner.x, square.corner.y, side, side}.contains(area))
            return square;
        square.corner.x -= area.x < square.corner.x ? side : 0;
        square.corner.y -= area.y < square.corner.y ? side : 0;
    }
    return wholePlane;
}

// The pattern of `root` at a corner that may lie far outside the range of a Coord.
Pattern placed(const NodePtr& root, WideCoord x, WideCoord y) {
    const Rect& inner = root->bounds;
    const Rect bounds =
        Rect::clamped(x + inner.x, y + inner.y, x + inner.right(), y + inner.bottom());
    if (bounds.width != inner.width || bounds.height != inner.height)
        throw pastCoordinateLimit();
    if (root->level < maxLevel)
        return {root, {static_cast<Coord>(x), static_cast<Coord>(y)}};
    const Point corner = wholePlane.corner;
    return {tree::window(root, corner.x - x, corner.y - y, maxLevel), corner};
}

Pattern merged(const Pattern& base, const Pattern& other, tree::Merge how) {
    // The smaller pattern is the one that is shifted onto the other's lattice.
    const bool overlay = how == tree::Merge::Overlay;
    const Pattern& anchor = overlay && other.population() > base.population() ? other : base;
    Square square{anchor.corner(), anchor.root()->level};
    if (overlay)
        square = covering(square, base.bounds().united(other.bounds()));
    // Of a large mask, only the part that matters is shifted.
    const bool trims = !overlay && other.root()->level > leafLevel + 3;
    const Pattern top = trims ? other.cropped(base.bounds()) : other;
    return {tree::merge(base.square(square.corner, square.level),
                        top.square(square.corner, square.level), how),
            square.corner};
}

void visitLeaves(const Node& node, Point corner, const Rect& area,
                 const std::function<void(Point, const Node&)>& visit) {
    if (!node.bounds.translated(corner).intersects(area))
        return;
    if (node.isLeaf())
        visit(corner, node);
    for (int i = 0; i < 4; ++i)
        if (node.children[i])
            visitLeaves(*node.children[i], corner + node.childOffset(i), area, visit);
}

std::size_t distinctBytes(const NodePtr& node, std::unordered_set<const Node*>& seen) {
    if (!node || (node.use_count() > 1 && !seen.insert(node.get()).second))
        return 0;
    constexpr std::size_t allocatorOverhead = 48;
    std::size_t bytes = sizeof(Node) + allocatorOverhead + node->planes.size() * sizeof(BitPlane);
    for (const NodePtr& child : node->children)
        bytes += distinctBytes(child, seen);
    return bytes;
}

} // namespace

Pattern::Pattern(NodePtr root, Point corner) : root_(std::move(root)), corner_(corner) {
    if (!root_)
        return;
    const Rect& inner = root_->bounds;
    if (WideCoord{corner.x} + inner.x <= -coordLimit ||
        WideCoord{corner.y} + inner.y <= -coordLimit ||
        WideCoord{corner.x} + inner.right() > coordLimit ||
        WideCoord{corner.y} + inner.bottom() > coordLimit)
        throw pastCoordinateLimit();
    while (std::ranges::count(root_->children, nullptr) == 3) {
        int only = 0;
        while (!root_->children[only])
            ++only;
        corner_ = corner_ + root_->childOffset(only);
        root_ = NodePtr(root_->children[only]);
    }
}

Pattern Pattern::fromPoints(std::span<const Point> points, State state) {
    PatternBuilder builder;
    for (const Point point : points)
        builder.add(point, state);
    return builder.build();
}

Pattern Pattern::filled(const Rect& area, State state) {
    if (area.empty())
        return {};
    const Square square = covering({{area.x & -leafSide, area.y & -leafSide}}, area);
    return {tree::fill(square.level, area.translated(-square.corner), state), square.corner};
}

State Pattern::at(Point position) const {
    if (!bounds().contains(position))
        return 0;
    const Point offset = position - corner_;
    const Node* node = root_.get();
    while (node && !node->isLeaf()) {
        const int bit = node->level - 1;
        node = node->children[((offset.x >> bit) & 1) + 2 * ((offset.y >> bit) & 1)].get();
    }
    return node ? node->leafState(static_cast<int>(offset.x % leafSide),
                                  static_cast<int>(offset.y % leafSide))
                : 0;
}

std::vector<Cell> Pattern::cells() const {
    std::vector<Cell> found;
    forEachLeaf(bounds(), [&](Point corner, const Node& leaf) {
        for (int y = 0; y < leafSide; ++y) {
            for (std::uint64_t row = leaf.occupiedRow(y); row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                found.push_back({corner + Point{x, y}, leaf.leafState(x, y)});
            }
        }
    });
    std::ranges::sort(found, {}, [](const Cell& c) { return Point{c.position.y, c.position.x}; });
    return found;
}

void Pattern::forEachLeaf(const Rect& area,
                          const std::function<void(Point, const Node&)>& visit) const {
    if (root_)
        visitLeaves(*root_, corner_, area, visit);
}

Pattern Pattern::with(Point position, State state) const {
    const Pattern cell = fromPoints({&position, 1}, std::max<State>(state, 1));
    return state == 0 ? without(cell) : overlaid(cell);
}

Pattern Pattern::translated(Point by) const {
    return root_ ? placed(root_, WideCoord{corner_.x} + by.x, WideCoord{corner_.y} + by.y) : *this;
}

Pattern Pattern::oriented(Orientation orientation) const {
    if (!root_)
        return {};
    const Point corner = orientation.swapAxes ? Point{corner_.y, corner_.x} : corner_;
    if (root_->level < maxLevel) {
        const WideCoord last = (WideCoord{1} << root_->level) - 1;
        return placed(tree::orient(root_, orientation),
                      orientation.flipX ? -(corner.x + last) : corner.x,
                      orientation.flipY ? -(corner.y + last) : corner.y);
    }
    // A mirrored top-level node may have bounds too wide for a Rect, so its quarters turn apart.
    Pattern result;
    for (int i = 0; i < 4; ++i)
        if (const NodePtr& child = root_->children[i])
            result = result.overlaid(
                Pattern(child, corner_ + root_->childOffset(i)).oriented(orientation));
    return result;
}

Pattern Pattern::mapped(const std::function<State(State)>& newState) const {
    return {tree::mapStates(root_, newState), corner_};
}

Pattern Pattern::cropped(const Rect& area) const {
    if (area.contains(bounds()))
        return *this;
    const Rect kept = area.intersected(bounds());
    if (kept.empty())
        return {};
    const NodePtr mask = tree::fill(root_->level, kept.translated(-corner_), 1);
    return {tree::merge(root_, mask, tree::Merge::Within), corner_};
}

Pattern Pattern::overlaid(const Pattern& top) const {
    if (empty() || top.empty())
        return empty() ? top : *this;
    return merged(*this, top, tree::Merge::Overlay);
}

Pattern Pattern::within(const Pattern& mask) const {
    return bounds().intersects(mask.bounds()) ? merged(*this, mask, tree::Merge::Within)
                                              : Pattern();
}

Pattern Pattern::without(const Pattern& mask) const {
    return bounds().intersects(mask.bounds()) ? merged(*this, mask, tree::Merge::Without) : *this;
}

bool operator==(const Pattern& a, const Pattern& b) {
    return a.population() == b.population() && a.bounds() == b.bounds() &&
           (a.empty() || tree::equal(a.root_, b.square(a.corner_, a.root_->level)));
}

NodePtr Pattern::square(Point corner, int level) const {
    return tree::window(root_, WideCoord{corner.x} - corner_.x, WideCoord{corner.y} - corner_.y,
                        level);
}

std::size_t Pattern::memoryUse() const {
    std::unordered_set<const Node*> seen;
    return distinctBytes(root_, seen);
}

} // namespace lifeboat
