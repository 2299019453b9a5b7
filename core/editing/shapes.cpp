#include "editing/shapes.h"

#include "base/error.h"
#include "pattern/effort.h"
#include "pattern/pattern_builder.h"

#include <bit>
#include <cmath>

namespace lifeboat {
namespace {

// The point `step` steps of `steps` along the way, to the nearest cell.
Point along(Point from, Point to, Coord step, Coord steps) {
    const auto part = [&](Coord distance) {
        return static_cast<Coord>(
            (2 * WideCoord{distance} * step + (distance < 0 ? -steps : steps)) /
            (2 * WideCoord{steps}));
    };
    return steps == 0 ? from : from + Point{part(to.x - from.x), part(to.y - from.y)};
}

Coord stepsBetween(Point from, Point to, Coord radius) {
    const Coord length = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Coord steps = radius == 0 ? length : length / radius + (length % radius != 0 ? 1 : 0);
    // A wide brush costs far more a step than a single cell does.
    if (steps > (radius == 0 ? 1'000'000 : 5000))
        throw Error("that line is too long to draw: zoom in first");
    return steps;
}

// Fills a polygon square by square. One that no edge crosses is all inside or all outside.
class PolygonFiller {
public:
    PolygonFiller(std::span<const Point> corners, Point origin, int shift) : finest_(shift) {
        const auto local = [&](Point p) {
            return std::pair{static_cast<double>(p.x - origin.x) + 0.5,
                             static_cast<double>(p.y - origin.y) + 0.5};
        };
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [x0, y0] = local(corners[i]);
            const auto [x1, y1] = local(corners[(i + 1) % corners.size()]);
            edges_.push_back({x0, y0, x1, y1});
        }
    }

    NodePtr fill(double x, double y, int level) {
        Effort::spend(1 + edges_.size() / (level == leafLevel ? 8 : 200));
        const double side = std::ldexp(1.0, level);
        const bool crossed =
            std::ranges::any_of(edges_, [&](const Edge& edge) { return edge.crosses(x, y, side); });
        if (!crossed || level <= finest_) {
            const auto left = std::ranges::count_if(crossings(y + side / 2),
                                                    [&](double at) { return at < x + side / 2; });
            return left % 2 != 0 ? full(level) : nullptr;
        }
        if (level == leafLevel)
            return fillLeaf(x, y);
        const double half = side / 2;
        return Node::branch({fill(x, y, level - 1), fill(x + half, y, level - 1),
                             fill(x, y + half, level - 1), fill(x + half, y + half, level - 1)});
    }

private:
    struct Edge {
        double x0, y0, x1, y1;

        bool crosses(double x, double y, double side) const {
            if (std::max(x0, x1) < x || std::min(x0, x1) > x + side || std::max(y0, y1) < y ||
                std::min(y0, y1) > y + side)
                return false;
            const double offCentre =
                (x + side / 2 - x0) * (y1 - y0) - (y + side / 2 - y0) * (x1 - x0);
            return std::abs(offCentre) <= side / 2 * (std::abs(x1 - x0) + std::abs(y1 - y0));
        }
    };

    std::vector<double> crossings(double y) const {
        std::vector<double> found;
        for (const Edge& edge : edges_)
            if ((edge.y0 <= y) != (edge.y1 <= y))
                found.push_back(edge.x0 +
                                (y - edge.y0) * (edge.x1 - edge.x0) / (edge.y1 - edge.y0));
        return found;
    }

    NodePtr fillLeaf(double x, double y) const {
        BitPlane rows{};
        for (int row = 0; row < leafSide; ++row)
            for (const double at : crossings(y + row + 0.5))
                rows[row] ^=
                    ~lowBits(static_cast<int>(std::clamp<double>(std::round(at - x), 0, leafSide)));
        return Node::leaf({rows});
    }

    NodePtr full(int level) {
        NodePtr& node = full_[level];
        if (!node && level == leafLevel)
            node = Pattern::filled({0, 0, leafSide, leafSide}).root();
        else if (!node)
            node =
                Node::branch({full(level - 1), full(level - 1), full(level - 1), full(level - 1)});
        return node;
    }

    int finest_;
    std::vector<Edge> edges_;
    std::array<NodePtr, maxLevel + 1> full_;
};

} // namespace

Pattern line(Point from, Point to) {
    const Coord steps = stepsBetween(from, to, 0);
    PatternBuilder builder;
    for (Coord step = 0; step <= steps; ++step)
        builder.add(along(from, to, step, steps));
    return builder.build();
}

Pattern thickLine(Point from, Point to, Coord radius) {
    if (radius == 0)
        return line(from, to);
    const Coord steps = stepsBetween(from, to, radius);
    Pattern cells;
    for (Coord step = 0; step <= steps; ++step) {
        const Point centre = along(from, to, step, steps);
        cells = cells.overlaid(Pattern::filled(Rect::spanning(centre, centre).grown(radius)));
    }
    return cells;
}

Pattern rectangleOutline(const Rect& area) {
    return Pattern::filled(area).without(Pattern::filled(area.grown(-1)));
}

Pattern withHalo(const Pattern& cells) {
    Pattern grown = cells.mapped([](State) { return State{1}; });
    for (const Point by : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
        grown = grown.overlaid(grown.cropped(Rect::everything().translated(-by)).translated(by));
    return grown;
}

Pattern polygon(std::span<const Point> corners, int shift) {
    Rect bounds;
    for (const Point corner : corners)
        bounds = bounds.united(Rect::spanning(corner, corner));
    const auto longest = static_cast<std::uint64_t>(std::max(bounds.width, bounds.height));
    const int level = std::max(static_cast<int>(std::bit_width(longest)), leafLevel);
    if (level >= maxLevel)
        throw Error("that outline is too large: zoom in first");
    return {PolygonFiller(corners, bounds.topLeft(), shift).fill(0, 0, level), bounds.topLeft()};
}

} // namespace lifeboat
