#pragma once

#include "engines/support/helper_account.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lifeboat {

/// Shares short loops between the calling thread and helpers, which start on first use.
/// One thread at a time may call it.
class ThreadTeam {
public:
    /// Where tasks are alike, a long wait means that a helper has lost its core, and the caller
    /// goes on alone for a while.
    enum class Tasks { Alike, Uneven };

    /// The caller counts as one; 0 means usableCores().
    explicit ThreadTeam(int threads, Tasks tasks = Tasks::Alike);
    ~ThreadTeam();

    int threads() const { return threads_; }
    /// False while the caller does better alone.
    bool hasHelp() const { return threads_ > 1 && account_.isWorthAsking(); }
    /// Calls task(i), which must not throw, for each i below `count`. A thread starts on the same
    /// share each time, which keeps its cache warm, and then takes what others have not begun.
    /// So a helper that the system has not scheduled holds nobody up.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& task);
    /// The same, for task(i, thread). The caller is thread 0.
    void forEachOnThread(std::size_t count, const std::function<void(std::size_t, int)>& task);

private:
    using Clock = HelperAccount::Clock;

    /// The next index in the low half, and the end in the high half.
    struct alignas(64) Share {
        std::atomic<std::uint64_t> range = 0;
    };

    void help(int self);
    /// Gives the number of tasks that it did.
    std::size_t work(int self);
    void announce();

    int threads_;
    Tasks tasks_;
    HelperAccount account_;
    std::vector<Share> shares_;
    std::vector<std::jthread> helpers_;
    const std::function<void(std::size_t, int)>* task_ = nullptr;
    std::atomic<std::size_t> unfinished_ = 0;
    std::atomic<std::uint64_t> round_ = 0;
    std::atomic<bool> quitting_ = false;
    std::mutex mutex_;
    std::condition_variable announced_;
};

} // namespace lifeboat
