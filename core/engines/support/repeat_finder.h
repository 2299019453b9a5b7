#pragma once

#include "rules/snapshot.h"

namespace lifeboat {

/// Notices that a long run has come back to an earlier state, as every finite world does in the
/// end, so that whole periods can be skipped. Start a new one after an edit.
class RepeatFinder {
public:
    /// Whether a run with `limit` generations to go should show its cells now.
    bool wantsSample(Generation now, Generation limit) const {
        return period_ == 0 && limit >= 16 * interval && (!landmark_ || now - sampled_ >= interval);
    }

    // Brent's method: each landmark stands twice as long as the last.
    void sample(const Snapshot& now) {
        sampled_ = now.generation;
        const Generation age = landmark_ ? now.generation - landmark_->generation : 0;
        if (landmark_ && age % now.rule.phases() == 0 && now.pattern == landmark_->pattern) {
            period_ = age;
        } else if (age / 2 >= lastAge_) {
            landmark_ = now;
            lastAge_ = age;
        }
    }

    /// The most generations, up to `limit`, that are known to change nothing.
    Generation skippable(Generation limit) const {
        return period_ == 0 ? 0 : limit - limit % period_;
    }

private:
    static constexpr Generation interval = 512;

    std::optional<Snapshot> landmark_;
    Generation lastAge_ = 0;
    Generation sampled_ = 0;
    Generation period_ = 0;
};

} // namespace lifeboat
