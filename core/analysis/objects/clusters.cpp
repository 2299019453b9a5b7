#include "analysis/objects/clusters.h"

#include "pattern/pattern_builder.h"

#include <utility>

namespace lifeboat {

namespace {

/// Moves `along` into the world's span, and `across` by `shift` for each lap that takes.
void wrapAxis(Coord& along, Coord& across, Coord size, Coord shift) {
    if (size == 0)
        return;
    const Coord offset = along + size / 2;
    const Coord laps = (offset < 0 ? offset - size + 1 : offset) / size;
    along -= laps * size;
    across += laps * shift;
}

bool hasTwistedEdges(const Topology& topology) {
    using enum Topology::Kind;
    return topology.kind == KleinBottle || topology.kind == CrossSurface || topology.kind == Sphere;
}

/// `range` is the longest of the steps, in x or in y.
void listNearby(Point centre, std::span<const Point> steps, Coord range, const Topology& topology,
                std::vector<Point>& nearby) {
    nearby.clear();
    if (!hasTwistedEdges(topology) ||
        topology.bounds().contains(Rect{centre.x, centre.y, 1, 1}.grown(range))) {
        for (const Point step : steps)
            nearby.push_back(centre + step);
        return;
    }
    // Such an edge can be crossed only a step at a time.
    nearby.push_back(centre);
    for (Coord step = 0; step < range; ++step) {
        for (const Point from : std::exchange(nearby, {})) {
            for (int i = 0; i < 9; ++i) {
                if (const auto to = topology.resolve(from + Point{i % 3 - 1, i / 3 - 1}))
                    nearby.push_back(*to);
            }
        }
    }
}

} // namespace

Point wrapped(Point position, const Topology& topology) {
    if (topology.kind != Topology::Kind::Torus)
        return position;
    // Only one axis has a shift, but it may be either.
    wrapAxis(position.y, position.x, topology.height, topology.shiftX);
    wrapAxis(position.x, position.y, topology.width, topology.shiftY);
    wrapAxis(position.y, position.x, topology.height, topology.shiftX);
    return position;
}

std::vector<Cluster> findClusters(const Cells& cells, std::span<const Point> steps,
                                  const Topology& topology, WorkMeter& meter) {
    meter.spendOnCells(cells.size() * (2 + steps.size() / 2));
    Coord range = 0;
    for (const Point step : steps)
        range = std::max({range, step.x, step.y});
    struct Visit {
        State state = 0;
        std::optional<Point> reachedAt;
    };
    std::unordered_map<Point, Visit, PointHash> visits(2 * cells.size());
    for (const Cell& cell : cells)
        visits[cell.position].state = cell.state;

    const Rect world = topology.bounds();
    std::vector<Cluster> clusters;
    std::vector<Point> nearby;
    for (const Cell& seed : cells) {
        if (visits[seed.position].reachedAt)
            continue;
        visits[seed.position].reachedAt = seed.position;
        Cluster cluster{{seed}};
        for (std::size_t i = 0; i < cluster.cells.size(); ++i) {
            meter.progress().throwIfCancelled();
            listNearby(cluster.cells[i].position, steps, range, topology, nearby);
            for (const Point at : nearby) {
                const auto found = visits.find(world.contains(at) ? at : wrapped(at, topology));
                if (found == visits.end())
                    continue;
                Visit& visit = found->second;
                if (!visit.reachedAt) {
                    visit.reachedAt = at;
                    cluster.cells.push_back({at, visit.state});
                }
                cluster.circlesWorld |= *visit.reachedAt != at;
            }
        }
        sortByRow(cluster.cells);
        clusters.push_back(std::move(cluster));
    }
    return clusters;
}

} // namespace lifeboat
