#pragma once

#include "analysis/objects/cycle.h"

namespace lifeboat {

struct Cluster {
    /// On a torus they run on past the edge, so that the cluster is in one piece.
    Cells cells;
    /// It meets itself round the torus.
    bool circlesWorld = false;
};

/// The cell of a torus that any position stands for. Other worlds leave it alone.
Point wrapped(Point position, const Topology& topology);

/// Groups the cells that are linked by any of these steps, each of which has its opposite there
/// too.
std::vector<Cluster> findClusters(const Cells& cells, std::span<const Point> steps,
                                  const Topology& topology, WorkMeter& meter);

} // namespace lifeboat
