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

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_ || (whole_ && whole_->cancelled()); }
    void throwIfCancelled() const {
        if (cancelled())
            throw Cancelled();
    }

    /// The share done, from 0 to 1.
    double fraction() const { return fraction_.load(std::memory_order_relaxed); }
    void report(double fraction) {
        fraction_.store(fraction, std::memory_order_relaxed);
        if (whole_)
            whole_->report(from_ + fraction * (to_ - from_));
    }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<double> fraction_ = 0;
    Progress* whole_ = nullptr;
    double from_ = 0;
    double to_ = 1;
};

} // namespace lifeboat
