#include "analysis/fate/ash.h"

#include "analysis/objects/clusters.h"
#include "analysis/objects/parting.h"

#include <numeric>

namespace lifeboat {

namespace {

std::optional<Generation> commonMultiple(Generation a, Generation b, Generation limit) {
    const WideCoord multiple = WideCoord{a} / std::gcd(a, b) * b;
    return multiple <= limit ? std::optional(static_cast<Generation>(multiple)) : std::nullopt;
}

/// Runs on, adding every cell that is occupied on the way. False if they are too many.
bool extendEnvelope(Pattern& envelope, Generation count, MeteredEngine& engine) {
    for (Generation age = 0; age < count && envelope.population() <= Cycle::maxCells; ++age) {
        engine.advance(1);
        envelope = envelope.overlaid(engine.snapshot().pattern);
    }
    return envelope.population() <= Cycle::maxCells;
}

bool feelsEdge(const Cluster& cluster, const Topology& topology, const Reach& reach) {
    if (topology.isPlane() || topology.kind == Topology::Kind::Torus)
        return cluster.circlesWorld;
    const Rect inside = topology.bounds().grown(-reach.lightSpeed);
    return !std::ranges::all_of(cluster.cells,
                                [&](const Cell& cell) { return inside.contains(cell.position); });
}

bool touchesWall(const Cluster& cluster, const Topology& topology, const Inquiry& inquiry) {
    return !inquiry.walls.empty() && std::ranges::any_of(cluster.cells, [&](const Cell& cell) {
        return std::ranges::any_of(inquiry.reach.touching, [&](Point step) {
            return inquiry.walls.cells.at(wrapped(cell.position + step, topology)) != 0;
        });
    });
}

/// The clusters of the envelope cannot affect each other within the window, so each is run alone.
std::optional<std::vector<Object>> objectsWithin(const Pattern& envelope, const Snapshot& now,
                                                 Generation window, ObjectFinder& finder,
                                                 Inquiry& inquiry) {
    inquiry.meter.spendOnCells(2 * envelope.population());
    auto clusters =
        findClusters(envelope.cells(), inquiry.reach.interacting, now.topology, inquiry.meter);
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
        const auto found = feelsEdge(cluster, now.topology, inquiry.reach) ||
                                   touchesWall(cluster, now.topology, inquiry)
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

/// When every object on a torus is back where it is now.
std::optional<Generation> homecoming(const Ash& ash, Generation limit, WorkMeter& meter) {
    std::optional<Generation> all = 1;
    for (const Object& object : ash.objects) {
        const Cycle& cycle = object.form->cycle;
        Generation time = cycle.period();
        for (Point at = wrapped(cycle.shift, ash.topology); at != Point{} && time <= limit;
             at = wrapped(at + cycle.shift, ash.topology))
            time += cycle.period();
        meter.spendOnCells(time / cycle.period());
        all = commonMultiple(*all, time, limit);
        if (!all)
            break;
    }
    return all;
}

/// Ships on a torus come back, so they are run all the way round to see that they hit nothing.
bool shipsCircleFreely(const Ash& ash, const Snapshot& now, MeteredEngine& engine) {
    const Course& first = ash.objects[0].form->course;
    if (engine.walls().empty() && std::ranges::all_of(ash.objects, [&](const Object& o) {
            return first.keepsPaceWith(o.form->course);
        }))
        return true;
    WorkMeter& meter = engine.inquiry().meter;
    const auto affordable = static_cast<Generation>(std::min<Count>(
        std::min(meter.left(), Budget().work) / now.pattern.population(), 1'000'000));
    const auto lap = homecoming(ash, affordable, meter);
    if (!lap)
        return false;
    engine.load(now);
    for (Generation age = 0; age < *lap;) {
        const Generation stride = std::min(std::max<Generation>(age, 64), *lap - age);
        engine.advance(stride);
        age += stride;
        if (engine.snapshot().pattern != ash.patternAt(now.generation + age, meter))
            return false;
    }
    return true;
}

} // namespace

Pattern Ash::patternAt(Generation when, WorkMeter& meter) const {
    Cells cells;
    for (const Object& object : objects) {
        const Cells phase = object.cellsAfter(when - generation);
        const auto& outline = object.form->cycle.outline;
        meter.spendOnCells((phase.size() + 10) * (outline ? outline->spacing : 1));
        for (const Cell& cell : phase)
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

std::optional<Ash> separateAsh(const Snapshot& from, Generation window, MeteredEngine& engine,
                               ObjectFinder& finder) {
    // The envelope starts early, so that a ship's trailing sparks are joined to it by their past.
    engine.load(from);
    Pattern envelope = from.pattern;
    extendEnvelope(envelope, window / 2, engine);
    const Snapshot now = engine.snapshot();
    if (now.pattern.empty() || !extendEnvelope(envelope, window, engine))
        return std::nullopt;
    auto objects = objectsWithin(envelope, now, window, finder, engine.inquiry());
    if (!objects || !windowCoversShips(*objects, window))
        return std::nullopt;
    Ash ash{std::move(*objects), now.topology, now.generation};
    if (std::ranges::none_of(ash.objects, [](const Object& o) { return o.form->species.moves(); }))
        return ash;
    if (now.topology.isPlane()) {
        const auto parted = allPartedFor(ash.objects, now.generation, engine.inquiry());
        if (!parted)
            return std::nullopt;
        ash.clearFrom = now.generation - *parted;
        return ash;
    }
    // In any other world but a torus, a ship has an edge ahead of it.
    if (now.topology.kind == Topology::Kind::Torus && shipsCircleFreely(ash, now, engine))
        return ash;
    return std::nullopt;
}

std::optional<Ash> separateScatteredAsh(const Snapshot& now, ObjectFinder& finder,
                                        Inquiry& inquiry) {
    constexpr Generation longestPeriod = 60;
    Ash ash{{}, now.topology, now.generation};
    std::vector<Course> clusterCourses;
    inquiry.meter.spendOnCells(now.pattern.population());
    for (const Cluster& cluster :
         findClusters(now.pattern.cells(), inquiry.reach.interacting, {}, inquiry.meter)) {
        const auto objects = finder.onPlane(cluster.cells, now.generation, longestPeriod);
        if (!objects)
            return std::nullopt;
        Course course = objects->front().course();
        for (const Object& object : *objects)
            course = course.united(object.course());
        if (!partedFromWalls(course, 0, inquiry))
            return std::nullopt;
        clusterCourses.push_back(course);
        ash.objects.insert(ash.objects.end(), objects->begin(), objects->end());
    }
    const auto parted = fleetsAreLoose(clusterCourses, inquiry.meter)
                            ? allPartedFor(ash.objects, now.generation, inquiry)
                            : std::nullopt;
    if (!parted)
        return std::nullopt;
    ash.clearFrom = now.generation - *parted;
    return ash;
}

} // namespace lifeboat
