#include "analysis/objects/cycle.h"

#include "analysis/objects/clusters.h"
#include "pattern/pattern_builder.h"

namespace lifeboat {

namespace {

bool comesFirstByRow(const Cell& a, const Cell& b) {
    return std::tie(a.position.y, a.position.x) < std::tie(b.position.y, b.position.x);
}

/// A shorter cycle that is too large to keep is more likely to be a crowd than one object.
constexpr Generation shortestOutlined = 1000;

/// The cells that are born or die from one generation to the next.
Count changesBetween(const Snapshot& before, const Snapshot& after) {
    const Pattern was = convertStates(before.pattern, before.rule, Rule());
    const Pattern is = convertStates(after.pattern, after.rule, Rule());
    return was.population() + is.population() - 2 * was.within(is).population();
}

/// Runs through one period, and keeps a phase in every `spacing`. The result is nullopt if it
/// skipped some and the cells are not plainly all one object, as they could never be told apart.
std::optional<Cycle> recordCycle(const Snapshot& start, Generation period, Point shift,
                                 Generation spacing, MeteredEngine& engine) {
    Inquiry& inquiry = engine.inquiry();
    Cycle cycle{.phases = {}, .shift = shift};
    Pattern envelope;
    Count changes = 0;
    engine.load(start);
    for (Generation age = 0; age < period; ++age) {
        const Snapshot now = engine.snapshot();
        cycle.populations.push_back(static_cast<std::int64_t>(now.pattern.population()));
        if (age % spacing == 0) {
            inquiry.meter.spendOnCells(now.pattern.population());
            cycle.phases.push_back(now.pattern.cells());
        }
        if (spacing > 1)
            envelope = envelope.overlaid(now.pattern);
        engine.advance(1);
        changes += changesBetween(now, engine.snapshot());
    }
    cycle.heat = static_cast<double>(changes) / static_cast<double>(period);
    if (spacing == 1)
        return cycle;
    inquiry.meter.spendOnCells(envelope.population());
    Cells occupied = envelope.cells();
    if (findClusters(occupied, inquiry.reach.touching, start.topology, inquiry.meter).size() > 1)
        return std::nullopt;
    cycle.outline = std::make_shared<const Cycle::Outline>(
        Cycle::Outline{spacing, std::move(occupied), start, engine.walls()});
    return cycle;
}

/// The phase of an outlined cycle, run again from the last one that was kept.
Cells replayedPhase(const Cycle& cycle, Generation phase) {
    const Cycle::Outline& outline = *cycle.outline;
    Snapshot kept = outline.start;
    kept.pattern = patternOf(cycle.phases[phase / outline.spacing]);
    kept.generation += phase - phase % outline.spacing;
    Progress unwatched;
    Inquiry inquiry{kept.rule, WorkMeter(unwatched), outline.walls};
    MeteredEngine engine(kept.topology, inquiry);
    engine.load(kept);
    engine.advance(phase % outline.spacing);
    return engine.snapshot().pattern.cells();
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
    if (outline)
        return replayedPhase(*this, phase);
    const Generation laps = (age - phase) / period();
    return translatedCells(phases[phase], {shift.x * laps, shift.y * laps});
}

std::optional<Cycle> findCycle(const Snapshot& start, Generation maxPeriod, MeteredEngine& engine) {
    // Most candidates fail, so the phases are collected only in a second run.
    engine.load(start);
    std::optional<Point> shift;
    Count cellCount = 0;
    Generation period = 0;
    for (; !shift; ++period) {
        cellCount += engine.population();
        if (period >= maxPeriod || engine.population() == 0 ||
            (cellCount > Cycle::maxCells && maxPeriod < shortestOutlined))
            return std::nullopt;
        engine.advance(1);
        shift = engine.recurrence(start);
    }
    if (cellCount <= Cycle::maxCells)
        return recordCycle(start, period, *shift, 1, engine);
    if (period < shortestOutlined || *shift != Point{})
        return std::nullopt;
    const auto spacing = static_cast<Generation>(16 * cellCount / Cycle::maxCells);
    return recordCycle(start, period, {}, spacing, engine);
}

} // namespace lifeboat
