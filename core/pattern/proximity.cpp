#include "pattern/proximity.h"

#include "pattern/pattern_builder.h"

#include <cmath>
#include <unordered_set>

namespace lifeboat {

std::optional<Pattern> clusterAt(const Pattern& pattern, Point start, std::size_t most, Coord gap) {
    std::vector<Point> found;
    std::unordered_set<Point, PointHash> seen;
    const auto visit = [&](Point centre, Coord reach, std::size_t limit) {
        const Rect around = Rect::spanning(centre, centre).grown(reach);
        pattern.forEachLeaf(around, [&](Point corner, const Node& leaf) {
            const Rect part = leaf.bounds.translated(corner).intersected(around);
            for (Coord y = part.y; y < part.bottom(); ++y) {
                const std::uint64_t row = leaf.occupiedRow(static_cast<int>(y - corner.y));
                for (Coord x = part.x; row != 0 && x < part.right() && found.size() < limit; ++x)
                    if ((row >> (x - corner.x) & 1) != 0 && seen.insert({x, y}).second)
                        found.push_back({x, y});
            }
        });
    };
    visit(start, 0, 1);
    visit(start, 1, 1);
    for (std::size_t next = 0; next < found.size() && found.size() <= most; ++next)
        visit(found[next], gap, most + 1);
    if (found.size() > most)
        return std::nullopt;
    return pattern.within(Pattern::fromPoints(found));
}

// It always takes the nearest quarter of the tree.
Rect lifeNear(const Pattern& pattern, Point from) {
    const Node* node = pattern.root().get();
    Point corner = pattern.corner();
    while (!node->isLeaf()) {
        const auto distance = [&](int i) {
            if (!node->children[i])
                return HUGE_VAL;
            const Point to =
                node->children[i]->bounds.translated(corner + node->childOffset(i)).centre() - from;
            return std::hypot(static_cast<double>(to.x), static_cast<double>(to.y));
        };
        const int nearest = std::ranges::min({0, 1, 2, 3}, {}, distance);
        corner = corner + node->childOffset(nearest);
        node = node->children[nearest].get();
    }
    return node->bounds.translated(corner);
}

} // namespace lifeboat
