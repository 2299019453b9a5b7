#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace lifeboat {

using Coord = std::int64_t;

/// Room for sums and differences of coordinates, which can overflow a Coord.
__extension__ using WideCoord = __int128;

/// Every cell has |x| and |y| below this, so that any width fits a Coord.
constexpr Coord coordLimit = Coord{1} << 62;

/// A cell's position. x grows rightward and y downward.
struct Point {
    Coord x = 0;
    Coord y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
    friend constexpr auto operator<=>(Point, Point) = default;
};

/// A block of cells. right() and bottom() lie just outside it.
struct Rect {
    Coord x = 0;
    Coord y = 0;
    Coord width = 0;
    Coord height = 0;

    /// The smallest block that holds both cells.
    static constexpr Rect spanning(Point a, Point b) {
        return Rect{a.x, a.y, 1, 1}.united({b.x, b.y, 1, 1});
    }
    /// Every cell within the coordinate limit.
    static constexpr Rect everything() {
        return spanning({1 - coordLimit, 1 - coordLimit}, {coordLimit - 1, coordLimit - 1});
    }

    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr Coord right() const { return x + width; }
    constexpr Coord bottom() const { return y + height; }
    constexpr Point topLeft() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

    constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    constexpr bool contains(const Rect& r) const {
        return r.empty() ||
               (r.x >= x && r.y >= y && r.right() <= right() && r.bottom() <= bottom());
    }
    constexpr bool intersects(const Rect& r) const { return !intersected(r).empty(); }

    constexpr Rect translated(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect intersected(const Rect& r) const {
        return fromEdges(std::max(x, r.x), std::max(y, r.y), std::min(right(), r.right()),
                         std::min(bottom(), r.bottom()));
    }
    constexpr Rect united(const Rect& r) const {
        if (empty() || r.empty())
            return empty() ? r : *this;
        return fromEdges(std::min(x, r.x), std::min(y, r.y), std::max(right(), r.right()),
                         std::max(bottom(), r.bottom()));
    }
    /// With a margin on every side, as far as the coordinate limit allows.
    constexpr Rect grown(Coord margin) const {
        return clamped(WideCoord{x} - margin, WideCoord{y} - margin, WideCoord{right()} + margin,
                       WideCoord{bottom()} + margin);
    }

    static constexpr Rect fromEdges(Coord left, Coord top, Coord right, Coord bottom) {
        return left < right && top < bottom ? Rect{left, top, right - left, bottom - top} : Rect{};
    }
    /// The part of a block that lies within the coordinate limit.
    static constexpr Rect clamped(WideCoord left, WideCoord top, WideCoord right,
                                  WideCoord bottom) {
        const auto clamp = [](WideCoord edge) {
            return static_cast<Coord>(std::clamp<WideCoord>(edge, 1 - coordLimit, coordLimit));
        };
        return fromEdges(clamp(left), clamp(top), clamp(right), clamp(bottom));
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

/// One of the eight symmetries of the square: x and y are swapped first, then negated.
struct Orientation {
    bool swapAxes = false;
    bool flipX = false;
    bool flipY = false;

    static constexpr Orientation clockwise() { return {true, true, false}; }
    static constexpr Orientation anticlockwise() { return {true, false, true}; }
    static constexpr Orientation leftRight() { return {false, true, false}; }
    static constexpr Orientation topBottom() { return {false, false, true}; }
    /// Indices 0 to 7 give all eight, the identity first.
    static constexpr Orientation fromIndex(int index) {
        return {(index & 4) != 0, (index & 1) != 0, (index & 2) != 0};
    }

    constexpr Point operator()(Point p) const {
        const Point q = swapAxes ? Point{p.y, p.x} : p;
        return {flipX ? -q.x : q.x, flipY ? -q.y : q.y};
    }
    constexpr Rect operator()(const Rect& r) const {
        return Rect::spanning((*this)(r.topLeft()), (*this)(Point{r.right() - 1, r.bottom() - 1}));
    }
};

} // namespace lifeboat
