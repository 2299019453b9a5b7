#include "analysis/fate/settling_time.h"

namespace lifeboat {

Generation settlingTime(const Ash& ash, std::vector<Snapshot> checkpoints, MeteredEngine& engine) {
    const auto isAshNow = [&] {
        return engine.snapshot().pattern ==
               ash.patternAt(engine.generation(), engine.inquiry().meter);
    };
    const auto isAshAt = [&](Generation when) {
        const auto next = std::ranges::upper_bound(checkpoints, when, {}, &Snapshot::generation);
        engine.load(*std::prev(next));
        engine.advance(when - engine.generation());
        checkpoints.insert(next, engine.snapshot());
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
            lastActive = engine.generation();
        while (engine.generation() + 1 < end) {
            engine.advance(1);
            if (!isAshNow())
                lastActive = engine.generation();
        }
        if (lastActive)
            return *lastActive + 1;
    }
    return start;
}

} // namespace lifeboat
