#pragma once

#include "engines/engine_base.h"
#include "engines/support/repeat_finder.h"

namespace lifeboat {

/// Runs a bounded world of any size on an engine for the endless plane. Away from the edges that
/// engine runs freely. At an edge it takes short steps: ghosts of the cells across the edge are
/// put outside, and everything outside is cleared afterwards.
class BorderedEngine final : public EngineBase {
public:
    explicit BorderedEngine(std::unique_ptr<EngineBase> plane) : plane_(std::move(plane)) {}

    std::string_view name() const override { return plane_->name(); }
    void edit(const Pattern& erased, const Pattern& added) override;
    Pattern cells() override { return plane_->cells(); }
    Count population() override { return plane_->population(); }

private:
    std::string_view tableName() const override { return "auto"; }
    void loadCells(const Pattern& pattern) override;
    Generation step(Generation limit, const Watch& watch) override;

    Coord gapToEdge(const Rect& bounds) const;
    std::vector<Rect> rim() const;
    Pattern ghostsOf(const Pattern& pattern, const Watch& watch) const;
    void addCopiesAround(const Pattern& pattern, Coord depth);
    Coord ghostDepth() const;
    Generation stepAtEdge(Generation count, const Watch& watch);

    std::unique_ptr<EngineBase> plane_;
    RepeatFinder repeats_;
    /// The generations that can pass before an edge matters.
    Generation freeRun_ = 0;
};

} // namespace lifeboat
