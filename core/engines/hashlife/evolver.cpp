#include "engines/hashlife/evolver.h"

namespace lifeboat::hashlife {
namespace {

/// In a shorter step, a scout would cost more to start and stop than it gains.
constexpr int pausesBeforeScout = 16;

} // namespace

Id Evolver::evolve(int level, Id square, Step step, const Watch& watch, NodeStore::Root kept,
                   std::function<void()> beforeCollecting) {
    watch_ = &watch;
    kept_ = kept;
    beforeCollecting_ = std::move(beforeCollecting);
    untilPause_ = 0;
    untilScout_ = pausesBeforeScout;
    for (int below = store_.patchLevel() + 1; below <= level; ++below)
        store_.at(below).view().shortSteps(0).remember(step.key(), 0);
    try {
        const Id result = run(level, square, step);
        scout_.reset();
        return result;
    } catch (...) {
        scout_.reset();
        throw;
    }
}

void Evolver::beforeBatch(int level) {
    untilPause_ -= calls_[level].count;
    if (untilPause_ >= 0)
        return;
    untilPause_ = 8 * batch_;
    if (watch_->expired())
        throw Cancelled();
    watch_->progress.report(shareDone(level));
    if (store_.wantsRoom())
        makeRoom();
    if (store_.isCrowded())
        collect(level);
    if (scout_ && !account_.isWorthAsking())
        scout_.reset();
    untilScout_ = std::max(untilScout_ - 1, 0);
    if (hasSecondCore_ && !scout_ && untilScout_ == 0 && account_.isWorthAsking()) {
        scout_ = std::make_unique<Scout>(store_, kernel_, top_ - 1, calls_[top_].parts[0], step_);
        scoutingSince_ = Clock::now();
    }
}

void Evolver::makeRoom() {
    if (!scout_)
        return store_.makeRoom(watch_->progress);
    const auto asked = Clock::now();
    scout_->whileHalted([&] {
        // What a scout saves cannot be timed, so it is taken for a fifth.
        const auto now = Clock::now();
        account_.note((asked - std::exchange(scoutingSince_, now)) / 5 - (now - asked), now);
        store_.makeRoom(watch_->progress);
    });
}

double Evolver::shareDone(int level) const {
    double share = 0;
    for (int above = level + 1; above < top_; ++above) {
        const Call& call = calls_[above];
        share = (call.busyFrom + share * (call.busyTo - call.busyFrom)) / call.partCount;
        if (takesFullStep(above))
            share = (share + (call.partCount == 4 * call.count ? 1 : 0)) / 2;
    }
    return share;
}

void Evolver::collect(int level) {
    scout_.reset();
    untilScout_ = pausesBeforeScout;
    beforeCollecting_();
    std::vector<NodeStore::Root> roots{kept_};
    for (int above = level; above <= top_; ++above) {
        Call& call = calls_[above];
        for (int i = 0; i < call.count && above < top_; ++i)
            roots.push_back({above, &call.squares[i]});
        for (int i = 0; i < call.partCount; ++i) {
            roots.push_back({above - 1, &call.parts[i]});
            if (call.results[i] != unknown)
                roots.push_back({above - 2, &call.results[i]});
        }
    }
    store_.collect(roots, watch_->progress);
}

} // namespace lifeboat::hashlife
