#include "model/checkpoints.h"

#include "base/stopwatch.h"

#include <cmath>

namespace lifeboat {
namespace {

constexpr double secondsBetweenCheckpoints = 0.04;
constexpr double workPerSecondOfKeeping = 40;
/// Few enough that a run soon has them all, after which its memory stays level.
constexpr std::size_t mostCheckpoints = 64;

} // namespace

void Checkpoints::offer(const RevisionPtr& revision, const Snapshot& snapshot, double seconds) {
    work_ += seconds;
    if (work_ < nextAt_)
        return;
    const Stopwatch keeping;
    kept_.push_back({revision->id, revision, snapshot, snapshot.pattern.memoryUse(), work_});
    bytes_ += kept_.back().bytes;
    while (bytes_ > byteLimit_ || kept_.size() > mostCheckpoints)
        thin();
    nextAt_ =
        work_ + std::max(secondsBetweenCheckpoints, workPerSecondOfKeeping * keeping.seconds());
}

// Drops the checkpoint that leaves the smallest gap for its age. Gaps that grew in proportion to
// age, rather than to its root, would make the first half of a long run very slow to return to.
void Checkpoints::thin() {
    const auto loss = [&](std::size_t i) {
        if (kept_[i].revision.expired())
            return 0.0;
        const double gap = kept_[i + 1].work - (i > 0 ? kept_[i - 1].work : 0);
        return gap / std::sqrt(work_ - kept_[i].work);
    };
    std::size_t victim = 0;
    for (std::size_t i = 1; i + 1 < kept_.size(); ++i)
        if (loss(i) < loss(victim))
            victim = i;
    bytes_ -= kept_[victim].bytes;
    kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(victim));
}

const Snapshot* Checkpoints::find(RevisionId revision, Generation generation) const {
    const Snapshot* best = nullptr;
    for (const Checkpoint& each : kept_)
        if (each.id == revision && each.snapshot.generation <= generation &&
            (!best || each.snapshot.generation > best->generation))
            best = &each.snapshot;
    return best;
}

} // namespace lifeboat
