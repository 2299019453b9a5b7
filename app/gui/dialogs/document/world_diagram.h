#pragma once

#include "rules/topology.h"

#include <QWidget>

namespace lifeboat {

/// Draws a world's edges: a solid line is a wall, and arrows of one kind mark edges that are
/// joined.
class WorldDiagram : public QWidget {
public:
    WorldDiagram();

    void setTopology(const Topology& topology);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Topology topology_;
};

} // namespace lifeboat
