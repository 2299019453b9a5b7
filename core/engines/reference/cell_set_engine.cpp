#include "engines/reference/cell_set_engine.h"

#include <unordered_set>

namespace lifeboat {

void CellSetEngine::loadCells(const Pattern& pattern) {
    constexpr Count mostCells = 10'000'000;
    if (pattern.population() > mostCells)
        throw Error("the cell-set engine holds at most ten million cells; auto can run this");
    cells_.clear();
    for (const Cell& cell : pattern.cells())
        cells_[cell.position] = cell.state;
    births_.clear();
    deaths_.clear();
}

void CellSetEngine::edit(const Pattern& erased, const Pattern& added) {
    loadCells(cells().without(erased).overlaid(added));
}

Pattern CellSetEngine::cells() {
    PatternBuilder builder;
    for (const auto& [position, state] : cells_)
        builder.add(position, state);
    return builder.build();
}

std::optional<Point> CellSetEngine::neighbour(Point position, int index) const {
    const Point beside = position + offsetInBlock(index);
    return topology().isPlane() ? beside : topology().resolve(beside);
}

State CellSetEngine::stateAt(std::optional<Point> position) const {
    const auto found = position ? cells_.find(*position) : cells_.end();
    return found == cells_.end() ? 0 : found->second;
}

CellSetEngine::Blocks CellSetEngine::blocks() const {
    Blocks found(8 * cells_.size());
    for (const auto& [position, state] : cells_)
        for (int i = 0; i < 9; ++i)
            if (const auto seer = neighbour(position, i))
                found[*seer][8 - i] = state;
    if (topology().isPlane())
        return found;

    // Across a twisted edge directions change, and a corner can see a cell that does not see it.
    if (const Rect world = topology().bounds(); topology().isFinite())
        for (const Coord x : {world.x, world.right() - 1})
            for (const Coord y : {world.y, world.bottom() - 1})
                found[{x, y}] = {};
    for (auto& [position, block] : found)
        for (int i = 0; i < 9; ++i)
            block[i] = stateAt(neighbour(position, i));
    return found;
}

std::optional<CellSetEngine::Cells> CellSetEngine::nextByBlocks(const Watch& watch) const {
    Cells next;
    for (const auto& [position, block] : blocks()) {
        if (watch.expired())
            return std::nullopt;
        if (const State state = rule().next(block, generation()))
            next[position] = state;
    }
    return next;
}

std::optional<CellSetEngine::Cells> CellSetEngine::nextByOffsets(const Watch& watch) const {
    const Neighbourhood& around = rule().neighbourhood();
    std::unordered_set<Point, PointHash> seers;
    for (const auto& [position, state] : cells_) {
        if (watch.expired())
            return std::nullopt;
        seers.insert(position);
        for (const Point offset : around.offsets())
            for (const Coord y : {offset.y, around.flips() ? -offset.y : offset.y})
                if (const auto seer = topology().resolve(position - Point{offset.x, y}))
                    seers.insert(*seer);
    }
    Cells next;
    std::vector<State> neighbours(around.offsets().size());
    for (const Point seer : seers) {
        if (watch.expired())
            return std::nullopt;
        std::ranges::transform(around.offsets(), neighbours.begin(), [&](Point offset) {
            return stateAt(topology().resolve(around.neighbourOf(seer, offset)));
        });
        if (const State state = rule().next(stateAt(seer), neighbours, generation()))
            next[seer] = state;
    }
    return next;
}

Generation CellSetEngine::step(Generation, const Watch& watch) {
    auto next = rule().neighbourhood().fitsBlock() ? nextByBlocks(watch) : nextByOffsets(watch);
    if (!next)
        return 0;
    for (const auto& entry : *next)
        if (!Rect::everything().contains(entry.first))
            throw pastCoordinateLimit();
    const auto aliveOnlyIn = [&](const Cells& these, const Cells& others) {
        std::vector<Point> found;
        for (const auto& [position, state] : these) {
            const auto other = others.find(position);
            if (rule().isAlive(state) && (other == others.end() || !rule().isAlive(other->second)))
                found.push_back(position);
        }
        return found;
    };
    std::vector<Point> births = aliveOnlyIn(*next, cells_);
    std::vector<Point> deaths = aliveOnlyIn(cells_, *next);
    cells_ = std::move(*next);
    births_ = std::move(births);
    deaths_ = std::move(deaths);
    return 1;
}

} // namespace lifeboat
