#include "engines/auto/bordered_engine.h"

#include "pattern/pattern_builder.h"

#include <bit>

namespace lifeboat {
namespace {

// Calls visit(position, state) for each cell in `area` that is not dead.
template <class Visit>
void forEachCellIn(const Pattern& pattern, const Rect& area, const Visit& visit) {
    pattern.forEachLeaf(area, [&](Point corner, const Node& leaf) {
        const Rect part = leaf.bounds.translated(corner).intersected(area).translated(-corner);
        const std::uint64_t columns = lowBits(static_cast<int>(part.width)) << part.x;
        for (auto y = static_cast<int>(part.y); y < part.bottom(); ++y) {
            for (std::uint64_t row = leaf.occupiedRow(y) & columns; row != 0; row &= row - 1) {
                const int x = std::countr_zero(row);
                visit(corner + Point{x, y}, leaf.leafState(x, y));
            }
        }
    });
}

} // namespace

void BorderedEngine::loadCells(const Pattern& pattern) {
    plane_->load({pattern, rule(), {}, generation()});
    repeats_ = {};
    freeRun_ = 0;
}

void BorderedEngine::edit(const Pattern& erased, const Pattern& added) {
    plane_->edit(erased, added.cropped(topology().bounds()));
    repeats_ = {};
    freeRun_ = 0;
}

Coord BorderedEngine::gapToEdge(const Rect& bounds) const {
    const Rect world = topology().bounds();
    Coord gap = coordLimit;
    if (topology().width != 0)
        gap = std::min({gap, bounds.x - world.x, world.right() - bounds.right()});
    if (topology().height != 0)
        gap = std::min({gap, bounds.y - world.y, world.bottom() - bounds.bottom()});
    return gap;
}

// The world's outermost rows and columns.
std::vector<Rect> BorderedEngine::rim() const {
    const Rect edge = topology().bounds();
    std::vector<Rect> sides;
    if (topology().width != 0)
        for (const Coord x : {edge.x, edge.right() - 1})
            sides.push_back({x, edge.y, 1, edge.height});
    if (topology().height != 0)
        for (const Coord y : {edge.y, edge.bottom() - 1})
            sides.push_back({edge.x, y, edge.width, 1});
    return sides;
}

Pattern BorderedEngine::ghostsOf(const Pattern& pattern, const Watch& watch) const {
    const Topology& shape = topology();
    if (shape.kind == Topology::Kind::Box)
        return {};
    const Rect world = shape.bounds();
    PatternBuilder ghosts;
    // A cell's ghost lies straight out from the cell that it sees across the edge.
    const auto addGhosts = [&](Point cell, State state) {
        constexpr std::array<Point, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
        for (const Point out : steps) {
            if (world.contains(cell + out))
                continue;
            const Point across = *shape.resolve(cell + out);
            for (const Point back : steps)
                if (!world.contains(across + back) && shape.resolve(across + back) == cell)
                    ghosts.add(across + back, state);
        }
        constexpr std::size_t mostLeaves = 1 << 18;
        if (ghosts.leafCount() > mostLeaves)
            throw Error("too many cells lie on the edge of this world to run it");
        if (ghosts.leafCount() > 64 && watch.expired())
            throw Cancelled();
    };
    for (const Rect& side : rim())
        forEachCellIn(pattern, side, addGhosts);
    if (shape.isFinite())
        for (const Coord x : {world.x - 1, world.right()})
            for (const Coord y : {world.y - 1, world.bottom()})
                ghosts.add({x, y}, pattern.at(*shape.resolve({x, y})));
    return ghosts.build();
}

// The copies of a torus tile the plane, so its ghosts can be many cells deep.
void BorderedEngine::addCopiesAround(const Pattern& pattern, Coord depth) {
    const Rect wanted = topology().bounds().grown(depth);
    for (int i = 0; i < 9; ++i) {
        const Point side = offsetInBlock(i);
        const Point offset{side.x * topology().width, side.y * topology().height};
        if (i != 4 && (side.x == 0 || offset.x != 0) && (side.y == 0 || offset.y != 0))
            plane_->edit({}, pattern.cropped(wanted.translated(-offset)).translated(offset));
    }
}

// How many generations one set of ghosts is good for.
Coord BorderedEngine::ghostDepth() const {
    const Topology& shape = topology();
    if (!shape.isUnshiftedTorus())
        return 1;
    Coord depth = 32;
    for (const Coord side : {shape.width, shape.height})
        while (side != 0 && depth > side)
            depth /= 2;
    return depth;
}

Generation BorderedEngine::stepAtEdge(Generation count, const Watch& watch) {
    const Snapshot before = plane_->snapshot();
    try {
        if (ghostDepth() > 1)
            addCopiesAround(before.pattern, count);
        else
            plane_->edit({}, ghostsOf(before.pattern, watch));
        Generation done = 0;
        do
            done += plane_->advanceOnce(count - done, watch);
        while (done < count && !watch.expired());

        const Pattern all = plane_->cells();
        if (const Rect world = topology().bounds(); !world.contains(all.bounds()))
            plane_->edit(all.without(all.cropped(world)), {});
        return done;
    } catch (const Cancelled&) {
        return 0;
    } catch (...) {
        plane_->load(before);
        throw;
    }
}

Generation BorderedEngine::step(Generation limit, const Watch& watch) {
    if (freeRun_ == 0) {
        if (repeats_.wantsSample(generation(), limit))
            repeats_.sample(snapshot());
        // Only the parity of the plane's generation matters, and an alternating period is even.
        if (const Generation skipped = repeats_.skippable(limit))
            return skipped;
        const Rect occupied = plane_->bounds();
        const Coord gap = occupied.empty() ? coordLimit : gapToEdge(occupied);
        if (gap < ghostDepth())
            return stepAtEdge(std::min(limit, ghostDepth()), watch);
        freeRun_ = static_cast<Generation>(std::bit_floor(static_cast<std::uint64_t>(gap)));
    }
    const Generation stepped = plane_->advanceOnce(std::min(limit, freeRun_), watch);
    freeRun_ -= stepped;
    return stepped;
}

} // namespace lifeboat
