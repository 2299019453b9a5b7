#pragma once

#include "engines/hashlife/recursion.h"

#include <condition_variable>
#include <functional>
#include <thread>

namespace lifeboat::hashlife {

/// Evolves the Evolver's square on a second thread, for as long as it exists. The Evolver takes
/// the whole square through time together. The scout picks one region, and with less to do it gets
/// ahead there, and leaves results that the Evolver then finds. When it only repeats the Evolver's
/// work, it picks another. Nothing waits for its results, so it can be dropped at any time.
class Scout final : Recursion {
public:
    Scout(NodeStore& store, const Kernel& kernel, int level, Id square, Step step);
    ~Scout() override;

    /// Keeps the scout out of the store, which may then grow. Ids must stay as they are.
    void whileHalted(const std::function<void()>& work);

private:
    void roam(int level, Id square, Step step);
    void beforeBatch(int level) override;
    void makeRoom() override;

    std::mutex mutex_;
    /// The scout holds the mutex at all times but when it waits.
    std::unique_lock<std::mutex> working_{mutex_, std::defer_lock};
    std::condition_variable released_;
    std::atomic<bool> halting_ = false;
    bool quitting_ = false;
    int squares_ = 0;         ///< In this spell.
    std::int64_t spells_ = 0; ///< In this region.
    std::jthread thread_;     ///< Last, so that it is joined while the rest exists.
};

} // namespace lifeboat::hashlife
