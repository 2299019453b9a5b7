#include "engines/support/thread_team.h"

#include "base/helper_thread.h"
#include "base/machine.h"

#include <algorithm>
#include <chrono>

namespace lifeboat {

ThreadTeam::ThreadTeam(int threads, Tasks tasks) : tasks_(tasks) {
    constexpr int mostThreads = 256;
    threads_ = std::clamp(threads > 0 ? threads : usableCores(), 1, mostThreads);
}

ThreadTeam::~ThreadTeam() {
    quitting_ = true;
    announce();
    helpers_.clear();
}

void ThreadTeam::forEach(std::size_t count, const std::function<void(std::size_t)>& task) {
    forEachOnThread(count, [&](std::size_t i, int) { task(i); });
}

void ThreadTeam::forEachOnThread(std::size_t count,
                                 const std::function<void(std::size_t, int)>& task) {
    if (count < 2 || !hasHelp()) {
        for (std::size_t i = 0; i < count; ++i)
            task(i, 0);
        return;
    }
    if (shares_.empty()) {
        shares_ = std::vector<Share>(threads_);
        // If the system refuses a helper, the other threads take its share.
        for (int i = 1; i < threads_; ++i)
            helpers_.push_back(startHelper([this, i] { help(i); }));
    }
    task_ = &task;
    unfinished_ = count;
    for (int i = 0; i < threads_; ++i)
        shares_[i].range = count * i / threads_ | std::uint64_t{count * (i + 1) / threads_} << 32;
    const auto asked = Clock::now();
    announce();
    const auto began = Clock::now();
    const std::size_t done = work(0);
    const auto worked = Clock::now() - began;
    for (int spins = 0; unfinished_ != 0; spins = std::min(spins + 1, 10'000))
        if (spins == 10'000)
            std::this_thread::yield();
    if (tasks_ == Tasks::Uneven)
        return;
    // If the caller was held up itself, its own pace says little.
    const double speedUp =
        std::min<double>(double(count) / double(std::max<std::size_t>(done, 1)), threads_);
    const auto ended = Clock::now();
    account_.note(std::chrono::duration_cast<Clock::duration>(worked * speedUp) - (ended - asked),
                  ended);
}

void ThreadTeam::announce() {
    {
        const std::lock_guard lock(mutex_);
        ++round_;
    }
    announced_.notify_all();
}

std::size_t ThreadTeam::work(int self) {
    std::size_t done = 0;
    for (int i = 0; i < threads_; ++i) {
        std::atomic<std::uint64_t>& range = shares_[(self + i) % threads_].range;
        for (std::uint64_t seen = range; (seen & 0xffffffff) < seen >> 32;) {
            // Its owner takes a share from the front, and others from the back.
            if (!range.compare_exchange_weak(seen, i == 0 ? seen + 1 : seen - (1ULL << 32)))
                continue;
            (*task_)(i == 0 ? seen & 0xffffffff : (seen >> 32) - 1, self);
            ++done;
            seen = range;
        }
    }
    unfinished_ -= done;
    return done;
}

void ThreadTeam::help(int self) {
    while (true) {
        const std::uint64_t round = round_;
        if (quitting_)
            return;
        work(self);
        // The next loop usually comes sooner than a sleeping thread could wake.
        const auto patience = Clock::now() + std::chrono::microseconds(200);
        while (round_ == round && Clock::now() < patience) {
        }
        if (round_ == round) {
            std::unique_lock lock(mutex_);
            announced_.wait(lock, [&] { return round_ != round; });
        }
    }
}

} // namespace lifeboat
