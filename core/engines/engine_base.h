#pragma once

#include "engine.h"
#include "error.h"

#include <limits>

namespace lifeboat {

/// What every engine shares: the rule, the world, the clock and their checks.
class EngineBase : public Engine {
public:
    void load(const Snapshot& snapshot) override;
    void advance(Generation count, Progress& progress) final;
    Snapshot snapshot() final { return {cells(), rule_, topology_, generation_}; }
    Generation generation() const final { return generation_; }
    Count population() final { return cells().population(); }
    Rect bounds() final { return cells().bounds(); }

protected:
    /// Takes the cells of a world whose rule, topology and generation are already set.
    virtual void loadCells(const Pattern& pattern) = 0;
    virtual Pattern cells() = 0;
    /// Moves on by at least one generation and at most `limit`, unless it is cancelled first.
    /// Gives the number done. If it throws, the cells are as they were.
    virtual Generation step(Generation limit, Progress& progress) = 0;

    const Rule& rule() const { return rule_; }
    const Topology& topology() const { return topology_; }

private:
    Rule rule_;
    Topology topology_;
    Generation generation_ = 0;
};

} // namespace lifeboat
