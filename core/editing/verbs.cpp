#include "editing/verbs.h"

#include "base/error.h"
#include "editing/flood_region.h"
#include "editing/grabbing.h"
#include "editing/marks.h"
#include "editing/shapes.h"
#include "editing/stepping_alone.h"
#include "engines/engine.h"
#include "engines/world_refusal.h"
#include "pattern/effort.h"
#include "pattern/soup.h"
#include "rules/turning.h"

namespace lifeboat::verb {
namespace {

Topology suitedTo(const Rule& rule, const Topology& world) {
    if (const auto refusal = worldRefusal(rule, world))
        throw Error(*refusal);
    return widenedFor(rule, world);
}

// A trail or a mark that is put on a live cell would kill it.
Pattern sparingLife(const Pattern& cells, const Pattern& under, const Rule& rule) {
    if (cells.maxState() <= 1 || !hasMarks(rule))
        return cells;
    const auto having = [&](const Pattern& any, bool life) {
        return any.mapped(
            [&](State state) -> State { return rule.isAlive(state) == life ? 1 : 0; });
    };
    return cells.without(having(under.within(having(cells, false)), true));
}

// Lifts the selected cells, unless they are copied, and puts these down.
Change putDown(const Scene& scene, Pattern mask, Pattern cells, const Drift& drift = {},
               bool copy = false) {
    if (scene.selection.empty())
        return {};
    const bool hugs = scene.selection.hugs && !cells.empty();
    if (hugs) {
        cells = wrapped(cells, scene.world.topology);
        mask = maskHugging(cells, scene.world);
    }
    const Pattern lifted = copy ? Pattern() : scene.selectedCells();
    const Pattern uncovered =
        !copy && scene.selection.carried ? scene.selection.carried->under : Pattern();
    const Pattern under = scene.world.pattern.without(lifted).overlaid(uncovered).within(cells);
    return {.edit = Edit{lifted, uncovered.overlaid(sparingLife(cells, under, scene.world.rule))},
            .selection = Selection{mask, {{cells, under}}, {}, hugs, drift},
            .cellsCut = cellsOutside(cells, scene.world.topology)};
}

} // namespace

Change paint(const Scene& scene, const Pattern& cells, const Brush& brush) {
    return {Edit::painting(mirroredAsPictured(cells, brush.symmetry, brush.mirror,
                                              scene.world.rule.neighbourhood().lattice()),
                           brush.state < scene.world.rule.stateCount() ? brush.state : 1)};
}

Change floodFill(const Scene& scene, Point cell, const Brush& brush) {
    return paint(scene, floodRegion(scene.world, cell), brush);
}

Change paste(const Scene& scene, const Pattern& cells, const Rule& rule, PasteMode mode,
             const Rect& box) {
    const Pattern placed = convertStates(cells, rule, scene.world.rule);
    return {.edit = mode == PasteMode::Xor ? Edit{placed, placed.without(scene.world.pattern)}
                    : mode == PasteMode::Copy
                        ? Edit{Pattern::filled(box.united(placed.bounds())), placed}
                        : Edit{.added = sparingLife(placed, scene.world.pattern, scene.world.rule)},
            .cellsCut = cellsOutside(placed, scene.world.topology)};
}

Change changeRule(const Scene& scene, const Rule& rule, const std::optional<Topology>& world) {
    return {Edit{.rule = rule, .topology = suitedTo(rule, world.value_or(scene.world.topology))}};
}

Change changeWorld(const Scene& scene, const Topology& world) {
    return {Edit{.topology = suitedTo(scene.world.rule, world)}};
}

Change makeGenerationZero(const Scene& scene) {
    if (scene.world.generation % scene.world.rule.phases() != 0)
        throw Error("this rule tells odd generations from even ones, so step once more first");
    return {.edit = Edit{.added = scene.world.pattern}, .restarts = true};
}

Change clear(const Scene& /*scene*/) {
    return {.edit = Edit(), .selection = Selection(), .restarts = true};
}

Change clearToPlane(const Scene& /*scene*/) {
    return {.edit = Edit{.topology = Topology()}, .selection = Selection(), .restarts = true};
}

Change fillAtRandom(const Scene& scene, const SoupRecipe& recipe, const Rect& inSight) {
    const Topology& world = scene.world.topology;
    const Pattern& mask = scene.selection.mask;
    const bool wholeWorld =
        world.isFinite() && Count(world.width) * Count(world.height) <= maxSoupArea / 4;
    const Rect area = !mask.empty() ? mask.bounds()
                      : wholeWorld  ? world.bounds()
                                    : inSight.intersected(world.bounds());
    if (area.empty())
        throw Error("none of the world is in sight, so there is nothing to fill");
    Effort::spend(Effort::unbounded);
    const Pattern soup = makeSoup(area, recipe, Effort::progress());
    if (mask.empty())
        return {.edit = Edit{.added = soup}, .restarts = true};
    return {Edit{mask, soup.within(mask)}};
}

Change select(const Scene& scene, const Pattern& mask) {
    return {.selection = Selection{mask.cropped(scene.world.topology.bounds())}};
}

Change grab(const Scene& scene, const Pattern& cells, bool adds) {
    const Pattern kept = adds ? scene.selection.mask : Pattern();
    return {.selection =
                Selection{.mask = kept.overlaid(maskHugging(cells, scene.world)),
                          .hugs = !cells.empty() && (kept.empty() || scene.selection.hugs)}};
}

Change selectOutline(const Scene& scene, const Pattern& kept, const std::vector<Point>& corners,
                     int shift) {
    return select(scene, kept.overlaid(polygon(corners, shift)));
}

Change selectAll(const Scene& scene) {
    return select(scene, Pattern::filled(scene.world.pattern.bounds()));
}

Change shrinkSelection(const Scene& scene) {
    return select(scene, scene.selection.mask.cropped(scene.selectedCells().bounds()));
}

Change erase(const Scene& scene) {
    const auto& carried = scene.selection.carried;
    return {carried ? Edit{carried->cells, carried->under} : Edit{scene.selection.mask},
            Selection()};
}

Change crop(const Scene& scene) {
    if (scene.selection.empty())
        return {};
    return {Edit{Pattern::filled(scene.world.topology.bounds()).without(scene.selection.mask)}};
}

Change move(const Scene& scene, Point by, bool copy) {
    const Drift& drift = scene.selection.drift;
    return putDown(scene, scene.selection.mask.translated(by), scene.heldCells().translated(by),
                   {drift.generations, drift.offset + by}, copy);
}

Change orient(const Scene& scene, Orientation orientation) {
    const Pattern& mask = scene.selection.mask;
    if (const Lattice lattice = scene.world.rule.neighbourhood().lattice();
        lattice == Lattice::Hexagonal && !mask.empty()) {
        const Isometry turn = asPictured(orientation, lattice);
        const Point pivot = scene.selection.pivot.value_or(scene.selectedBox().centre());
        Change change =
            putDown(scene, turned(mask, turn, pivot), turned(scene.heldCells(), turn, pivot));
        change.selection->pivot = pivot;
        return change;
    }
    return putDown(scene, orientedWithin(mask, orientation, mask.bounds()),
                   orientedWithin(scene.heldCells(), orientation, scene.selectedBox()));
}

Change advance(const Scene& scene, Generation count) {
    const Rule& rule = scene.world.rule;
    count += count % rule.phases();
    const Pattern cells =
        steppedAlone({scene.heldCells(), rule, {}, scene.world.generation}, count);
    const Pattern& mask = scene.selection.mask;
    const Drift& drift = scene.selection.drift;
    return putDown(scene, mask.overlaid(withHalo(cells.without(mask))), cells,
                   {drift.generations + count, drift.offset});
}

Change advanceOutside(const Scene& scene) {
    Effort::spend(Effort::unbounded);
    const Pattern kept = scene.selectedCells();
    Snapshot rest = scene.world;
    rest.pattern = rest.pattern.without(kept);
    const Pattern later = advanced(rest, rest.rule.phases(), Effort::progress()).pattern;
    return {Edit{rest.pattern, later.overlaid(kept)}};
}

Change invert(const Scene& scene) {
    const Pattern& mask = scene.selection.mask;
    return {Edit{mask, mask.without(scene.world.pattern)}};
}

Point checkedCopies(Point copies) {
    constexpr Coord most = 10'000;
    if (!Rect{1, 1, most, most}.contains(copies))
        throw Error("there can be from 1 to 10,000 copies each way");
    return copies;
}

Change tile(const Scene& scene, Point copies) {
    const Rect box = scene.selection.mask.bounds();
    if (WideCoord{std::max(box.width, box.height)} * 10'000 >= coordLimit)
        throw Error("the selection is too large to tile");
    // Each round doubles the row so far.
    const auto repeated = [](const Pattern& one, Coord count, Point pitch) {
        Pattern all = one;
        for (Coord done = 1; done < count; done *= 2) {
            const Coord more = std::min(done, count - done);
            all = all.overlaid(all.translated({pitch.x * more, pitch.y * more}));
        }
        return all;
    };
    const Pattern row = repeated(scene.selectedCells(), checkedCopies(copies).x, {box.width, 0});
    const Pattern cells = repeated(row, copies.y, {0, box.height});
    Change change =
        select(scene, Pattern::filled({box.x, box.y, box.width * copies.x, box.height * copies.y}));
    change.edit = Edit{.added = cells};
    change.cellsCut = cellsOutside(cells, scene.world.topology);
    return change;
}

} // namespace lifeboat::verb
