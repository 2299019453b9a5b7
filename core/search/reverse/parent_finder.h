#pragma once

#include "rules/snapshot.h"
#include "search/reverse/formula.h"

#include <map>
#include <random>
#include <set>

namespace lifeboat::reverse {

/// The live cells of one generation. They are ordered, so that a search is repeatable.
using LiveCells = std::set<Point>;

/// Puts questions about the past of a target to the solver, in the target's rule and world.
/// `depth` is how many generations before the target a child lies. All throw as Formula does.
class ParentFinder {
public:
    struct Allowance {
        int margin = 1; ///< How far from a live cell its parents may lie.
        std::int64_t conflictsPerCell = 0;
        /// A larger room is solved in pieces, and then the answer is never None.
        std::size_t cellsInOnePiece = 1000;
    };
    struct Line {
        Answer answer = Answer::None;
        std::vector<LiveCells> ancestors{}; ///< The parent first.
        Rect stuckAt{};                     ///< Where a search in pieces gave up.
    };

    ParentFinder(const Snapshot& target, const Deadline& deadline);

    /// Looks for so many generations at once. Each may lie a cell further out than the one after
    /// it, and Answer::None is about that room only.
    Line findAncestors(const LiveCells& child, int depth, int generations,
                       const Allowance& allowed) const;
    /// Whether it can show that nothing at all leads to the cells of `area`, the dead ones
    /// included.
    bool provesOrphan(const LiveCells& target, const Rect& area, std::int64_t conflicts) const;
    /// Solves each square of that side again for fewer cells, while the rest stay as they are.
    /// `parent` is a parent at every moment, also when this throws.
    void thin(LiveCells& parent, const LiveCells& child, int depth, Coord side,
              std::int64_t conflicts);

private:
    /// One generation in a formula: cells to be chosen, and the others as they are known.
    struct Layer {
        Literal at(Point cell) const;

        const LiveCells* known = nullptr;
        std::map<Point, Literal> open{};
    };

    LiveCells cellsIn(const Rect& area) const;
    LiveCells around(LiveCells cells, int margin) const;
    void link(Formula& formula, const Layer& parent, const Layer& child, int depth,
              const LiveCells& where) const;
    Line findInPieces(const LiveCells& child, int depth, const LiveCells& room,
                      const Allowance& allowed) const;
    void thinSquare(LiveCells& parent, const LiveCells& child, int depth, const Rect& square,
                    std::int64_t conflicts) const;

    Topology world_;
    std::array<std::vector<Implicant>, 2> steps_; ///< To a child at an even and at an odd depth.
    const Deadline& deadline_;
    std::minstd_rand random_;
};

} // namespace lifeboat::reverse
