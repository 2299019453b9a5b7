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
                if (const auto to = topology.resolve(from + offsetInBlock(i)))
                    nearby.push_back(*to);
            }
        }
    }
}

/// Numbers cells from 1, in blocks of 8×8, so that to look at a cell's surroundings takes few
/// look-ups and stays in the cache.
class CellNumbers {
public:
    explicit CellNumbers(const Cells& cells) {
        std::uint32_t number = 0;
        for (const Cell& cell : cells)
            blocks_[blockOf(cell.position)][placeOf(cell.position)] = ++number;
    }

    /// 0 where there is no cell.
    std::uint32_t at(Point position) {
        if (const Point block = blockOf(position); block != lastBlock_) {
            const auto found = blocks_.find(block);
            lastBlock_ = block;
            lastNumbers_ = found == blocks_.end() ? nullptr : &found->second;
        }
        return lastNumbers_ ? (*lastNumbers_)[placeOf(position)] : 0;
    }

private:
    using Block = std::array<std::uint32_t, 64>;

    static Point blockOf(Point p) { return {p.x >> 3, p.y >> 3}; }
    static std::size_t placeOf(Point p) { return (p.y & 7) * 8 + (p.x & 7); }

    std::unordered_map<Point, Block, PointHash> blocks_;
    std::optional<Point> lastBlock_;
    const Block* lastNumbers_ = nullptr;
};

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
    meter.spendOnCells(cells.size() * (2 + steps.size() / 4));
    Coord range = 0;
    for (const Point step : steps)
        range = std::max({range, step.x, step.y});
    CellNumbers numbers(cells);
    std::vector<std::optional<Point>> reached(cells.size() + 1);

    const Rect world = topology.bounds();
    std::vector<Cluster> clusters;
    std::vector<Point> nearby;
    for (const Cell& seed : cells) {
        std::optional<Point>& seedReachedAt = reached[numbers.at(seed.position)];
        if (seedReachedAt)
            continue;
        seedReachedAt = seed.position;
        Cluster cluster{{seed}};
        for (std::size_t i = 0; i < cluster.cells.size(); ++i) {
            meter.progress().throwIfCancelled();
            listNearby(cluster.cells[i].position, steps, range, topology, nearby);
            for (const Point at : nearby) {
                const auto number = numbers.at(world.contains(at) ? at : wrapped(at, topology));
                if (number == 0)
                    continue;
                std::optional<Point>& reachedAt = reached[number];
                if (!reachedAt) {
                    reachedAt = at;
                    cluster.cells.push_back({at, cells[number - 1].state});
                }
                cluster.circlesWorld |= *reachedAt != at;
            }
        }
        sortByRow(cluster.cells);
        clusters.push_back(std::move(cluster));
    }
    return clusters;
}

} // namespace lifeboat
