#include "analysis/fate/settling_time.h"

namespace lifeboat {

Generation settlingTime(const Ash& ash, std::vector<Snapshot> checkpoints, Runner& runner) {
    const auto isAshNow = [&] {
        return runner.snapshot().pattern ==
               ash.patternAt(runner.generation(), runner.inquiry().effort);
    };
    const auto isAshAt = [&](Generation when) {
        const auto next = std::ranges::upper_bound(checkpoints, when, {}, &Snapshot::generation);
        runner.load(*std::prev(next));
        runner.advance(when - runner.generation());
        checkpoints.insert(next, runner.snapshot());
        return isAshNow();
    };

    // While the objects keep clear of each other, what is ash stays ash, so halving finds the time.
    const Generation start = checkpoints.front().generation;
    const Generation clear = std::max(start, ash.clearFrom);
    Generation low = clear;
    Generation high = ash.generation;
    while (low < high) {
        // Strides start short, as a fast run may have gone on vastly longer than it took to settle.
        const Generation middle = low + std::min((high - low) / 2, low - clear + 64);
        if (isAshAt(middle))
            high = middle;
        else
            low = middle + 1;
    }
    if (high > clear)
        return high;

    // Before then a passing ship may strike a spark and leave no trace, so every generation counts.
    constexpr Generation stretch = 32;
    for (Generation end = clear; end > start; end -= stretch) {
        std::optional<Generation> lastActive;
        if (!isAshAt(std::max(start, end - stretch)))
            lastActive = runner.generation();
        while (runner.generation() + 1 < end) {
            runner.advance(1);
            if (!isAshNow())
                lastActive = runner.generation();
        }
        if (lastActive)
            return *lastActive + 1;
    }
    return start;
}

} // namespace lifeboat
