#include "analysis/objects/cycle.h"

#include "analysis/stepping.h"
#include "pattern/pattern_builder.h"

namespace lifeboat {

namespace {

bool comesFirstByRow(const Cell& a, const Cell& b) {
    return std::tie(a.position.y, a.position.x) < std::tie(b.position.y, b.position.x);
}

} // namespace

Cells translatedCells(Cells cells, Point by) {
    for (Cell& cell : cells)
        cell.position = cell.position + by;
    return cells;
}

Pattern patternOf(const Cells& cells) {
    PatternBuilder builder;
    for (const Cell& cell : cells)
        builder.add(cell.position, cell.state);
    return builder.build();
}

void sortByRow(Cells& cells) {
    std::ranges::sort(cells, comesFirstByRow);
}

Cells Cycle::cellsAfter(Generation age) const {
    const Generation phase = (age % period() + period()) % period();
    const Generation laps = (age - phase) / period();
    return translatedCells(phases[phase], {shift.x * laps, shift.y * laps});
}

double Cycle::heat(const Rule& rule) const {
    const auto liveCells = [&](Generation age) {
        Cells cells = cellsAfter(age);
        std::erase_if(cells, [&](const Cell& cell) { return !rule.isAlive(cell.state); });
        return cells;
    };
    std::size_t changes = 0;
    for (Generation age = 0; age < period(); ++age) {
        Cells changed;
        std::ranges::set_symmetric_difference(liveCells(age), liveCells(age + 1),
                                              std::back_inserter(changed), comesFirstByRow);
        changes += changed.size();
    }
    return static_cast<double>(changes) / static_cast<double>(period());
}

std::optional<Point> recurrence(const Snapshot& start, Engine& engine) {
    if (start.rule.alternates() && (engine.generation() - start.generation) % 2 != 0)
        return std::nullopt;
    if (engine.population() != start.pattern.population())
        return std::nullopt;
    const Rect before = start.pattern.bounds();
    const Rect now = engine.bounds();
    const Point shift = now.topLeft() - before.topLeft();
    // Only a world that is the same everywhere lets a moved pattern go on as before.
    const bool uniform = start.topology.isPlane() || start.topology.kind == Topology::Kind::Torus;
    // Nothing outruns light: what seems to has only crossed the edge of a torus.
    if (std::max(std::abs(shift.x), std::abs(shift.y)) > engine.generation() - start.generation)
        return std::nullopt;
    if (now != before.translated(shift) || (shift != Point{} && !uniform) ||
        engine.snapshot().pattern != start.pattern.translated(shift))
        return std::nullopt;
    return shift;
}

std::optional<Cycle> findCycle(const Snapshot& start, Generation maxPeriod, Engine& engine,
                               Progress& progress) {
    // Most candidates fail, so the phases are collected only in a second run.
    engine.load(start);
    std::optional<Point> shift;
    Count cellCount = 0;
    while (!shift) {
        const Count population = engine.population();
        cellCount += population;
        if (engine.generation() - start.generation >= maxPeriod || population == 0 ||
            cellCount > Cycle::maxCells)
            return std::nullopt;
        advanceFully(engine, 1, progress);
        shift = recurrence(start, engine);
    }
    const Generation period = engine.generation() - start.generation;
    Cycle cycle{{start.pattern.cells()}, *shift};
    if (period > 1)
        engine.load(start);
    while (cycle.period() < period) {
        advanceFully(engine, 1, progress);
        cycle.phases.push_back(engine.snapshot().pattern.cells());
    }
    return cycle;
}

} // namespace lifeboat
