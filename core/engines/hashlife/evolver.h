#pragma once

#include "engines/engine_base.h"
#include "engines/hashlife/scout.h"
#include "engines/support/helper_account.h"

#include <functional>

namespace lifeboat::hashlife {

/// Runs the recursion for the engine. It reports progress, makes room, collects garbage whenever
/// the store gets crowded, and sends out a Scout in a long step.
class Evolver final : Recursion {
public:
    Evolver(NodeStore& store, const Kernel& kernel, bool hasSecondCore)
        : Recursion(store, kernel, Writer::Evolver), hasSecondCore_(hasSecondCore) {}

    /// The central half of a square of level 7 or more, one step on. The step is at most a
    /// quarter of its side. `kept` survives collections. Throws Cancelled when the watch expires,
    /// and OutOfMemory; the results found so far are remembered, unless the store is spoilt.
    Id evolve(int level, Id square, Step step, const Watch& watch, NodeStore::Root kept,
              std::function<void()> beforeCollecting);

private:
    using Clock = HelperAccount::Clock;

    void beforeBatch(int level) override;
    void makeRoom() override;
    double shareDone(int level) const;
    void collect(int level);

    bool hasSecondCore_;
    HelperAccount account_;

    // For one run of evolve().
    const Watch* watch_ = nullptr;
    NodeStore::Root kept_{};
    std::function<void()> beforeCollecting_;
    std::unique_ptr<Scout> scout_;
    Clock::time_point scoutingSince_; ///< Or since its last halt.
    int untilPause_ = 0;
    int untilScout_ = 0;
};

} // namespace lifeboat::hashlife
