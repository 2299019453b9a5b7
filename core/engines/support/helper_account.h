#pragma once

#include <algorithm>
#include <chrono>

namespace lifeboat {

/// Weighs the time that helpers save against the time spent waiting for them. On a busy machine a
/// helper loses its core for milliseconds with work in hand, and its caller is quicker alone.
class HelperAccount {
public:
    using Clock = std::chrono::steady_clock;

    /// After a loss, the helpers rest for many times as long.
    bool isWorthAsking() const { return Clock::now() >= restUntil_; }

    /// A loss is a negative saving.
    void note(Clock::duration saved, Clock::time_point now) {
        using namespace std::chrono_literals;
        balance_ = std::min<Clock::duration>(balance_ + saved, 10ms);
        if (balance_ >= -slightLoss)
            return;
        restUntil_ = now + std::min<Clock::duration>(-16 * balance_, 200ms);
        balance_ = {};
    }

private:
    static constexpr std::chrono::microseconds slightLoss{700};

    Clock::duration balance_{};
    Clock::time_point restUntil_;
};

} // namespace lifeboat
