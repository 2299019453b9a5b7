#include "analysis/census.h"

#include "analysis/fate/fate.h"

namespace lifeboat {

Census takeCensus(const Snapshot& snapshot, Progress* progress, const Budget& budget) {
    Progress unwatched;
    const Fate fate = findFate(snapshot, budget, progress ? *progress : unwatched);
    Census census;
    census.generationsRun = fate.generationsRun;
    if (fate.emitter)
        census.outcome = Census::Outcome::GrowsForEver;
    if (fate.ash) {
        census.outcome = Census::Outcome::Settled;
        census.settlesAt = fate.settlesAt;
        census.objects = tallyObjects(fate.ash->objects, fate.settlesAt - fate.ash->generation,
                                      snapshot.topology);
    }
    return census;
}

std::optional<Generation> checkSettled(const Snapshot& now, const Snapshot& earlier,
                                       Progress& progress) {
    // Going back for the very generation may cost what the run itself did.
    const Fate fate = findFate(now, {.generations = settleLookAhead, .work = WorkMeter::unlimited},
                               progress, earlier);
    return fate.ash ? std::optional(fate.settlesAt) : std::nullopt;
}

} // namespace lifeboat
