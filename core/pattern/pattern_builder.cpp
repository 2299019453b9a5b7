#include "pattern/pattern_builder.h"

#include "base/error.h"

#include <bit>

namespace lifeboat {
namespace {

NodePtr assembleSquare(std::span<PlacedLeaf> leaves, Point corner, int level) {
    if (leaves.empty())
        return nullptr;
    if (level == leafLevel)
        return std::move(leaves.front().leaf);
    const Point middle = corner + Point{Coord{1} << (level - 1), Coord{1} << (level - 1)};
    const auto isNorth = [&](const PlacedLeaf& leaf) { return leaf.corner.y < middle.y; };
    const auto isWest = [&](const PlacedLeaf& leaf) { return leaf.corner.x < middle.x; };
    const auto south = std::partition(leaves.begin(), leaves.end(), isNorth);
    const auto northEast = std::partition(leaves.begin(), south, isWest);
    const auto southEast = std::partition(south, leaves.end(), isWest);
    return Node::branch({assembleSquare({leaves.begin(), northEast}, corner, level - 1),
                         assembleSquare({northEast, south}, {middle.x, corner.y}, level - 1),
                         assembleSquare({south, southEast}, {corner.x, middle.y}, level - 1),
                         assembleSquare({southEast, leaves.end()}, middle, level - 1)});
}

} // namespace

Pattern assemble(std::vector<PlacedLeaf> leaves) {
    std::erase_if(leaves, [](const PlacedLeaf& placed) { return !placed.leaf; });
    // The root is centred on the origin, so that patterns built here share one lattice.
    std::uint64_t reach = leafSide - 1;
    for (const PlacedLeaf& placed : leaves)
        for (const Coord edge : {placed.corner.x, placed.corner.y})
            reach |= static_cast<std::uint64_t>(edge < 0 ? ~edge : edge);
    const int level = static_cast<int>(std::bit_width(reach)) + 1;
    if (level > maxLevel)
        throw pastCoordinateLimit();
    const Coord half = Coord{1} << (level - 1);
    if (level < maxLevel)
        return {assembleSquare(leaves, {-half, -half}, level), {-half, -half}};

    // A top-level root on this lattice has no room for the last row and column.
    Pattern whole;
    for (const Point corner :
         {Point{-half, -half}, Point{0, -half}, Point{-half, 0}, Point{0, 0}}) {
        const auto rest = std::ranges::partition(leaves, [&](const PlacedLeaf& placed) {
            return Rect{corner.x, corner.y, half, half}.contains(placed.corner);
        });
        whole = whole.overlaid(
            {assembleSquare({leaves.begin(), rest.begin()}, corner, level - 1), corner});
    }
    return whole;
}

void PatternBuilder::addRun(Point start, Coord length, State state) {
    if (WideCoord{start.x} + length > coordLimit)
        throw pastCoordinateLimit();
    for (; length > 0; length -= leafSide, start.x += leafSide)
        addBits(start, lowBits(static_cast<int>(std::min<Coord>(length, leafSide))), state);
}

void PatternBuilder::addBits(Point start, std::uint64_t bits, State state) {
    if (start.x >= coordLimit)
        throw pastCoordinateLimit();
    const int shift = static_cast<int>(start.x & (leafSide - 1));
    addAligned({start.x - shift, start.y}, bits << shift, state);
    addAligned({start.x - shift + leafSide, start.y}, (bits >> 1) >> (63 - shift), state);
}

void PatternBuilder::addAligned(Point start, std::uint64_t bits, State state) {
    if (bits == 0)
        return;
    const Coord y = start.y & (leafSide - 1);
    std::vector<BitPlane>& planes = leaves_[{start.x, start.y - y}];
    planes.resize(std::max<std::size_t>(planes.size(), std::bit_width(state)));
    for (std::size_t i = 0; i < planes.size(); ++i)
        planes[i][y] = ((state >> i) & 1) ? planes[i][y] | bits : planes[i][y] & ~bits;
}

Pattern PatternBuilder::build() {
    std::vector<PlacedLeaf> placed;
    placed.reserve(leaves_.size());
    for (auto& [corner, planes] : leaves_)
        placed.push_back({corner, Node::leaf(std::move(planes))});
    leaves_.clear();
    return assemble(std::move(placed));
}

} // namespace lifeboat
