#pragma once

#include <atomic>
#include <exception>

namespace lifeboat {

/// Thrown by long work that was cancelled and has no partial result to give.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Links long work to whoever waits for it. Any thread, or a signal handler, may call it.
class Progress {
public:
    Progress() = default;
    /// One stage of the work behind `whole`: it is cancelled with it, and what it reports moves
    /// `whole` from `from` to `to`.
    Progress(Progress& whole, double from, double to) : whole_(&whole), from_(from), to_(to) {}

    /// Does nothing once the work has passed its point of no return: cancelled() then tells.
    void cancel() { leaveRunningFor(Stage::Cancelled); }
    bool cancelled() const {
        const Stage stage = stage_;
        return stage == Stage::Running ? whole_ && whole_->cancelled() : stage == Stage::Cancelled;
    }
    void throwIfCancelled() const {
        if (cancelled())
            throw Cancelled();
    }
    /// Call it before a step that cannot be undone. Either it throws Cancelled, or this Progress
    /// will never be cancelled. The `whole` of a stage still can be.
    void passPointOfNoReturn() {
        throwIfCancelled();
        leaveRunningFor(Stage::PastReturn);
        throwIfCancelled();
    }

    /// The share done, from 0 to 1.
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }
    void report(double fraction) {
        fraction_.store(fraction, std::memory_order_relaxed);
        if (whole_)
            whole_->report(from_ + fraction * (to_ - from_));
    }

private:
    enum class Stage { Running, Cancelled, PastReturn };

    void leaveRunningFor(Stage next) {
        Stage running = Stage::Running;
        stage_.compare_exchange_strong(running, next);
    }

    std::atomic<Stage> stage_ = Stage::Running;
    std::atomic<double> fraction_ = 0;
    Progress* whole_ = nullptr;
    double from_ = 0;
    double to_ = 1;
};

} // namespace lifeboat
