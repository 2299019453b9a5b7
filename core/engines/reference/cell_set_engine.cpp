#include "engines/reference/cell_set_engine.h"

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
    const Point beside = position + Point{index % 3 - 1, index / 3 - 1};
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

Generation CellSetEngine::step(Generation, const Watch& watch) {
    Cells next;
    std::vector<Point> births;
    std::vector<Point> deaths;
    for (const auto& [position, block] : blocks()) {
        if (watch.expired())
            return 0;
        const State state = rule().next(block, generation());
        if (state != 0 && !Rect::everything().contains(position))
            throw pastCoordinateLimit();
        if (state != 0)
            next[position] = state;
        if (rule().isAlive(state) != rule().isAlive(block[4]))
            (rule().isAlive(state) ? births : deaths).push_back(position);
    }
    cells_ = std::move(next);
    births_ = std::move(births);
    deaths_ = std::move(deaths);
    return 1;
}

} // namespace lifeboat
