#include "analysis/fate/ash.h"

#include "analysis/objects/clusters.h"
#include "analysis/stepping.h"

#include <numeric>

namespace lifeboat {

namespace {

std::optional<Generation> commonMultiple(Generation a, Generation b, Generation limit) {
    const WideCoord multiple = WideCoord{a} / std::gcd(a, b) * b;
    return multiple <= limit ? std::optional(static_cast<Generation>(multiple)) : std::nullopt;
}

/// Runs the engine on, adding every cell that is occupied on the way. False if they are too many.
bool extendEnvelope(Pattern& envelope, Generation count, Engine& engine, Progress& progress) {
    for (Generation age = 0; age < count && envelope.population() <= Cycle::maxCells; ++age) {
        advanceFully(engine, 1, progress);
        envelope = envelope.overlaid(engine.snapshot().pattern);
    }
    return envelope.population() <= Cycle::maxCells;
}

bool feelsEdge(const Cluster& cluster, const Topology& topology) {
    if (topology.isPlane() || topology.kind == Topology::Kind::Torus)
        return cluster.circlesWorld;
    const Rect inside = topology.bounds().grown(-1);
    return !std::ranges::all_of(cluster.cells,
                                [&](const Cell& cell) { return inside.contains(cell.position); });
}

/// The clusters of the envelope cannot affect each other within the window, so each is run alone.
std::optional<std::vector<Object>> objectsWithin(const Pattern& envelope, const Snapshot& now,
                                                 Generation window, ObjectFinder& finder,
                                                 const Progress& progress) {
    auto clusters = findClusters(envelope.cells(), interactionRange, now.topology, progress);
    // The largest is the likeliest to be still active, which ends the search.
    std::ranges::stable_sort(clusters, std::greater(),
                             [](const Cluster& cluster) { return cluster.cells.size(); });
    std::vector<Object> objects;
    for (const Cluster& cluster : clusters) {
        Cells cells;
        for (const Cell& cell : cluster.cells) {
            if (const State state = now.pattern.at(wrapped(cell.position, now.topology)))
                cells.push_back({cell.position, state});
        }
        if (cells.empty())
            continue;
        const auto found = feelsEdge(cluster, now.topology)
                               ? finder.atEdge(cells, now.topology, now.generation, window)
                               : finder.onPlane(cells, now.generation, window);
        if (!found)
            return std::nullopt;
        objects.insert(objects.end(), found->begin(), found->end());
    }
    return objects;
}

/// Ships that keep pace stay apart for ever once the window has shown all their phases together.
bool windowCoversShips(const std::vector<Object>& objects, Generation window) {
    std::vector<std::pair<Course, Generation>> fleets;
    for (const Object& object : objects) {
        if (!object.form->species.moves())
            continue;
        auto fleet = std::ranges::find_if(
            fleets, [&](const auto& f) { return f.first.keepsPaceWith(object.form->course); });
        if (fleet == fleets.end())
            fleet = fleets.emplace(fleet, object.form->course, 1);
        const auto period = commonMultiple(fleet->second, object.form->cycle.period(), window);
        if (!period)
            return false;
        fleet->second = *period;
    }
    return true;
}

/// For how long all objects on different courses have been parted, if they have for good.
std::optional<Generation> allPartedFor(const std::vector<Object>& objects,
                                       const Progress& progress) {
    std::vector<Course> courses;
    courses.reserve(objects.size());
    for (const Object& object : objects)
        courses.push_back(object.course());
    Generation shortest = Course::always;
    for (std::size_t ship = 0; ship < objects.size(); ++ship) {
        if (!objects[ship].form->species.moves())
            continue;
        progress.throwIfCancelled();
        for (const Course& other : courses) {
            if (courses[ship].keepsPaceWith(other))
                continue;
            const auto parted = courses[ship].partedFor(other);
            if (!parted)
                return std::nullopt;
            shortest = std::min(shortest, *parted);
        }
    }
    return shortest;
}

/// When every object on a torus is back where it is now.
std::optional<Generation> homecoming(const Ash& ash, Generation limit) {
    std::optional<Generation> all = 1;
    for (const Object& object : ash.objects) {
        const Cycle& cycle = object.form->cycle;
        Generation time = cycle.period();
        for (Point at = wrapped(cycle.shift, ash.topology); at != Point{} && time <= limit;
             at = wrapped(at + cycle.shift, ash.topology))
            time += cycle.period();
        all = commonMultiple(*all, time, limit);
        if (!all)
            break;
    }
    return all;
}

/// Ships on a torus come back, so they are run all the way round to see that they hit nothing.
bool shipsCircleFreely(const Ash& ash, const Snapshot& now, const Budget& budget, Engine& engine,
                       Progress& progress) {
    const Course& first = ash.objects[0].form->course;
    if (std::ranges::all_of(ash.objects,
                            [&](const Object& o) { return first.keepsPaceWith(o.form->course); }))
        return true;
    const auto affordable = static_cast<Generation>(
        std::min<Count>(budget.cellGenerations / now.pattern.population(), 1'000'000));
    const auto lap = homecoming(ash, affordable);
    if (!lap)
        return false;
    engine.load(now);
    for (Generation age = 0; age < *lap;) {
        const Generation stride = std::min(std::max<Generation>(age, 64), *lap - age);
        advanceFully(engine, stride, progress);
        age += stride;
        if (engine.snapshot().pattern != ash.patternAt(now.generation + age))
            return false;
    }
    return true;
}

} // namespace

Pattern Ash::patternAt(Generation when) const {
    Cells cells;
    for (const Object& object : objects) {
        for (const Cell& cell : object.cellsAfter(when - generation))
            cells.push_back({wrapped(cell.position, topology), cell.state});
    }
    return patternOf(cells);
}

std::optional<Generation> Ash::period() const {
    std::optional<Generation> all = 1;
    for (std::size_t i = 0; i < objects.size() && all; ++i)
        all = commonMultiple(*all, objects[i].form->cycle.period(), coordLimit);
    return all;
}

std::optional<Ash> separateAsh(const Snapshot& from, Generation window, const Budget& budget,
                               Engine& engine, ObjectFinder& finder, Progress& progress) {
    // The envelope starts early, so that a ship's trailing sparks are joined to it by their past.
    engine.load(from);
    Pattern envelope = from.pattern;
    extendEnvelope(envelope, window / 2, engine, progress);
    const Snapshot now = engine.snapshot();
    if (now.pattern.empty() || !extendEnvelope(envelope, window, engine, progress))
        return std::nullopt;
    auto objects = objectsWithin(envelope, now, window, finder, progress);
    if (!objects || !windowCoversShips(*objects, window))
        return std::nullopt;
    Ash ash{std::move(*objects), now.topology, now.generation};
    if (std::ranges::none_of(ash.objects, [](const Object& o) { return o.form->species.moves(); }))
        return ash;
    if (now.topology.isPlane()) {
        const auto parted = allPartedFor(ash.objects, progress);
        if (!parted)
            return std::nullopt;
        ash.clearFrom = now.generation - std::min(*parted, now.generation);
        return ash;
    }
    // In any other world but a torus, a ship has an edge ahead of it.
    if (now.topology.kind == Topology::Kind::Torus &&
        shipsCircleFreely(ash, now, budget, engine, progress))
        return ash;
    return std::nullopt;
}

} // namespace lifeboat
