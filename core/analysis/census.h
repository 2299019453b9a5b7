#pragma once

#include "analysis/species.h"
#include "base/progress.h"
#include "rules/snapshot.h"

namespace lifeboat {

// Any thread may call these. They throw Cancelled.

/// What is left once a pattern has settled.
struct Census {
    enum class Outcome { Settled, GrowsForEver, Unknown };

    Outcome outcome = Outcome::Unknown;
    /// The first generation that holds only periodic objects which never meet again.
    Generation settlesAt = 0;
    Generation generationsRun = 0;
    /// Commonest first, with their cells as they are at settlesAt.
    std::vector<Tally> objects;
};

Census takeCensus(const Snapshot& snapshot, Progress* progress = nullptr,
                  const Budget& budget = {});

/// How far past `now` checkSettled() looks.
constexpr Generation settleLookAhead = 256;

/// A quick check to repeat during a run: the generation at which it has settled, or is about to.
/// `earlier` is where the run started; the answer is never before it.
/// It misses ash whose population has a period over a third of settleLookAhead.
std::optional<Generation> checkSettled(const Snapshot& now, const Snapshot& earlier,
                                       Progress& progress);

} // namespace lifeboat
