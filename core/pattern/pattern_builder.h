#pragma once

#include "pattern/bits.h"
#include "pattern/pattern.h"

#include <unordered_map>

namespace lifeboat {

struct PointHash {
    std::size_t operator()(Point p) const {
        return mixHash(mixHash(0, static_cast<std::uint64_t>(p.x)),
                       static_cast<std::uint64_t>(p.y));
    }
};

/// A leaf and where it lies. The corner is a multiple of leafSide.
struct PlacedLeaf {
    Point corner;
    NodePtr leaf;
};

/// Joins leaves, given in any order and at distinct corners, into a Pattern. Null ones are skipped.
Pattern assemble(std::vector<PlacedLeaf> leaves);

/// Collects cells, in any order, for a Pattern. Where two meet, the later one wins.
class PatternBuilder {
public:
    void add(Point position, State state = 1) { addBits(position, 1, state); }
    /// Gives `state` to `length` cells from `start` rightward. Its cost grows with the length.
    void addRun(Point start, Coord length, State state = 1);
    /// Gives `state` to the cell i to the right of `start`, for each bit i that is set.
    void addBits(Point start, std::uint64_t bits, State state = 1);

    /// For callers that limit their memory: each takes sizeof(BitPlane) for every bit of state.
    std::size_t leafCount() const { return leaves_.size(); }

    /// Leaves the builder empty.
    Pattern build();

private:
    void addAligned(Point start, std::uint64_t bits, State state);

    std::unordered_map<Point, std::vector<BitPlane>, PointHash> leaves_;
};

} // namespace lifeboat
