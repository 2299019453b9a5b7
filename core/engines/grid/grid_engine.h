#pragma once

#include "engines/engine_base.h"
#include "engines/grid/board.h"
#include "engines/support/repeat_finder.h"

namespace lifeboat {

/// Runs a finite world by stepping every cell of a Board.
class GridEngine final : public EngineBase {
public:
    explicit GridEngine(EngineOptions options) : threads_(options.threads) {}

    std::string_view name() const override { return "grid"; }
    static bool holds(const Topology& world);
    void edit(const Pattern& erased, const Pattern& added) override;
    Pattern cells() override;
    Count population() override;

private:
    void loadCells(const Pattern& pattern) override;
    Generation step(Generation limit, const Watch& watch) override;

    void paint(const Pattern& pattern, bool erase);
    NodePtr readLeaf(Point corner, const NodePtr& before) const;
    NodePtr readSquare(Point corner, int level, const NodePtr& before) const;

    int threads_;
    std::unique_ptr<Board> board_;
    RepeatFinder repeats_;
    NodePtr tree_; ///< The last snapshot, whose nodes are reused.
    bool treeStale_ = true;
};

} // namespace lifeboat
