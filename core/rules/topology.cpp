#include "rules/topology.h"

#include "base/ascii.h"
#include "base/error.h"

namespace lifeboat {
namespace {

using Kind = Topology::Kind;

/// The letters of the kinds after Plane, in their order.
constexpr std::string_view kindLetters = "PTKCS";

/// One side of a world, as in `10*+1`.
struct SpelledSide {
    Coord size = 0;
    bool twisted = false;
    Coord shift = 0;
};

SpelledSide takeSide(std::string_view& text) {
    const auto size = takeNumber(text, Topology::maxSide + 1);
    if (!size)
        throw Error("a world needs a width and a height, as in T40,30");
    if (*size > Topology::maxSide)
        throw Error("a side of a world can be at most 2,000,000,000 cells");
    SpelledSide side{static_cast<Coord>(*size), skipPrefix(text, "*")};
    const bool negative = skipPrefix(text, "-");
    if (negative || skipPrefix(text, "+")) {
        const auto shift = takeNumber(text, coordLimit);
        if (!shift || *shift == coordLimit)
            throw Error("a shift needs a number of cells, as in T40+3,30");
        side.shift = static_cast<Coord>(*shift) * (negative ? -1 : 1);
    }
    return side;
}

void checkSides(Kind kind, const SpelledSide& x, const SpelledSide& y) {
    const bool endless = x.size == 0 || y.size == 0;
    if (endless && kind != Kind::Box && kind != Kind::Torus)
        throw Error("only a plane (P) or a torus (T) can have an endless side, of size 0");
    if (kind == Kind::Sphere && x.size != y.size)
        throw Error("a sphere is square, as in S30");
    if ((x.twisted || y.twisted) && kind != Kind::KleinBottle)
        throw Error("only a Klein bottle (K) takes a *");
    if (x.twisted && y.twisted)
        throw Error("a Klein bottle takes one *; a cross-surface (C) twists both pairs of edges");
    if (x.shift == 0 && y.shift == 0)
        return;
    if (kind != Kind::Torus && kind != Kind::KleinBottle)
        throw Error("only a torus (T) or a Klein bottle (K) can be shifted");
    if (x.shift != 0 && y.shift != 0)
        throw Error("only one side can be shifted");
    if (endless)
        throw Error("a world with an endless side cannot be shifted");
    if (kind == Kind::KleinBottle && x.twisted != (x.shift != 0))
        throw Error("a Klein bottle's shift belongs on the side with the *");
}

Coord reducedShift(Kind kind, const SpelledSide& side) {
    if (side.shift == 0)
        return 0;
    const Coord shift = side.shift % side.size;
    return kind == Kind::KleinBottle ? (shift != 0 && side.size % 2 == 0 ? 1 : 0) : shift;
}

std::string spellSide(Coord size, bool twisted, Coord shift) {
    return std::to_string(size) + (twisted ? "*" : "") + (shift > 0 ? "+" : "") +
           (shift != 0 ? std::to_string(shift) : "");
}

/// -1 before the first cell of a side, 1 after its last, else 0.
int overstep(Coord position, Coord size) {
    return size == 0 ? 0 : position < 0 ? -1 : position >= size ? 1 : 0;
}

Coord wrappedInto(Coord position, Coord size) {
    return size == 0 ? position : (position % size + size) % size;
}

/// Like Topology::resolve for a position just outside, with (0, 0) as the world's corner.
Point crossEdges(const Topology& world, Point p) {
    const int overX = overstep(p.x, world.width);
    const int overY = overstep(p.y, world.height);
    if (world.kind == Kind::Sphere) {
        const Coord last = world.width - 1;
        const Point edge{std::clamp<Coord>(p.x, 0, last), std::clamp<Coord>(p.y, 0, last)};
        return overX != 0 && overY != 0 ? edge : Point{edge.y, edge.x};
    }
    const bool cross = world.kind == Kind::CrossSurface;
    const bool klein = world.kind == Kind::KleinBottle;
    if (overY != 0 && (cross || (klein && world.twistsTopAndBottom)))
        p.x = world.width - 1 - p.x - world.shiftX;
    else
        p.x += overY * world.shiftX;
    if (overX != 0 && (cross || (klein && !world.twistsTopAndBottom)))
        p.y = world.height - 1 - p.y - world.shiftY;
    else
        p.y += overX * world.shiftY;
    return {wrappedInto(p.x, world.width), wrappedInto(p.y, world.height)};
}

} // namespace

Topology Topology::parse(std::string_view text) {
    const std::string packed = withoutSpaces(text);
    if (packed.empty())
        return {};
    const std::size_t letter = asciiLowered(kindLetters).find(asciiLower(packed.front()));
    if (letter == std::string::npos)
        throw Error("a world starts with P (plane), T (torus), K (Klein bottle), "
                    "C (cross-surface) or S (sphere), not " +
                    quotedCharacter(packed));
    const auto kind = static_cast<Kind>(letter + 1);
    std::string_view rest = std::string_view(packed).substr(1);
    if (rest.empty() && kind == Kind::Box)
        return {};
    const SpelledSide x = takeSide(rest);
    const SpelledSide y =
        skipPrefix(rest, ",") && !rest.empty() ? takeSide(rest) : SpelledSide{x.size};
    if (!rest.empty())
        throw Error(quotedText(rest) + " cannot follow the size of a world, as in T40,30");
    checkSides(kind, x, y);
    if (x.size == 0 && y.size == 0)
        return {};
    return {kind, x.size, y.size, reducedShift(kind, x), reducedShift(kind, y), x.twisted};
}

std::string Topology::toString() const {
    if (isPlane())
        return {};
    const char letter = kindLetters[static_cast<std::size_t>(kind) - 1];
    if (kind == Kind::Sphere)
        return letter + std::to_string(width);
    const bool klein = kind == Kind::KleinBottle;
    return letter + spellSide(width, klein && twistsTopAndBottom, shiftX) + ',' +
           spellSide(height, klein && !twistsTopAndBottom, shiftY);
}

Rect Topology::bounds() const {
    const Rect all = Rect::everything();
    return {width > 0 ? -(width / 2) : all.x, height > 0 ? -(height / 2) : all.y,
            width > 0 ? width : all.width, height > 0 ? height : all.height};
}

std::optional<Point> Topology::resolve(Point position) const {
    const Point corner{-(width / 2), -(height / 2)};
    const Point p = position - corner;
    if (overstep(p.x, width) == 0 && overstep(p.y, height) == 0)
        return position;
    if (kind == Kind::Box)
        return std::nullopt;
    return crossEdges(*this, p) + corner;
}

} // namespace lifeboat
