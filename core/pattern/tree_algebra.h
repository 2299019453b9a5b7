#pragma once

#include "pattern/node.h"

#include <functional>

/// The quadtree operations behind Pattern. Each remembers the nodes that it has met, so a node
/// that stands a billion times is worked on once. Each reports to the thread's Effort.
namespace lifeboat::tree {

enum class Merge { Overlay, Within, Without };

/// The square of side 2^level whose corner is (x, y) from the corner of `root`.
NodePtr window(const NodePtr& root, WideCoord x, WideCoord y, int level);
/// Both nodes have one level.
NodePtr merge(const NodePtr& base, const NodePtr& other, Merge how);
/// A square of side 2^level with `area`, given from its corner, filled.
NodePtr fill(int level, const Rect& area, State state);
/// Turned or mirrored within its own square.
NodePtr orient(const NodePtr& root, Orientation orientation);
NodePtr mapStates(const NodePtr& root, const std::function<State(State)>& newState);
bool equal(const NodePtr& a, const NodePtr& b);

} // namespace lifeboat::tree
