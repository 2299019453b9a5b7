#pragma once

#include "base/error.h"
#include "engines/engine.h"

#include <chrono>
#include <optional>

namespace lifeboat {

/// Tells a step when to give up.
struct Watch {
    using Clock = std::chrono::steady_clock;

    bool expired() const {
        return progress.cancelled() ||
               (deadline != Clock::time_point::max() && Clock::now() > deadline);
    }

    /// A long step reports the share of its limit that it has done.
    Progress& progress;
    /// Set while `auto` has an engine on trial.
    Clock::time_point deadline = Clock::time_point::max();
};

/// What every engine shares: the rule, the world, the generation and their checks.
class EngineBase : public Engine {
public:
    /// If the cells do not fit in memory, it throws and needs another load.
    void load(const Snapshot& snapshot) final;
    void advance(Generation count, Progress& progress) final;
    Snapshot snapshot() final { return {cells(), rule_, topology_, generation_}; }
    Generation generation() const final { return generation_; }
    Count population() override { return cells().population(); }
    Rect bounds() final { return cells().bounds(); }

    /// One step of the engine's own choosing, for engines made of others. Gives its length.
    Generation advanceOnce(Generation limit, const Watch& watch);
    virtual Pattern cells() = 0;
    /// The share of its recent work that it knew to have been done before, if it can tell.
    virtual std::optional<double> repeatedShare() const { return std::nullopt; }
    /// Roughly how many leaves it holds, if that can change and it can tell at once; otherwise 0.
    virtual double leavesHeld() const { return 0; }

protected:
    /// Its name in the table of engines, where name() is that of an engine inside it.
    virtual std::string_view tableName() const { return name(); }
    /// Takes the cells of a world whose rule, topology and generation are already set.
    virtual void loadCells(const Pattern& pattern) = 0;
    /// Moves on by up to `limit` generations and gives their number: 0 if it was interrupted.
    /// If it throws, the cells are as they were.
    virtual Generation step(Generation limit, const Watch& watch) = 0;

    const Rule& rule() const { return rule_; }
    const Topology& topology() const { return topology_; }

private:
    Rule rule_;
    Topology topology_;
    Generation generation_ = 0;
};

} // namespace lifeboat
