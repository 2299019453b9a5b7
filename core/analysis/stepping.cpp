#include "analysis/stepping.h"

namespace lifeboat {
namespace {

bool hasWalls(const Snapshot& snapshot) {
    const std::vector<StateInfo>& states = snapshot.rule.states();
    const auto wall = std::ranges::find(states, StateRole::Wall, &StateInfo::role);
    if (snapshot.pattern.maxState() < wall - states.begin())
        return false;
    const auto onlyWalls = [&](State state) -> State {
        return state < states.size() && states[state].role == StateRole::Wall ? 1 : 0;
    };
    return !snapshot.pattern.mapped(onlyWalls).empty();
}

} // namespace

std::unique_ptr<Engine> makeSteppingEngine(const Topology& topology) {
    // Remembering results, which `auto` might try, gains nothing a generation at a time.
    return makeEngine(topology.isPlane() ? "tiles" : "auto");
}

void advanceFully(Engine& engine, Generation count, Progress& progress) {
    // The engine's own reports would make the caller's progress bar jump about.
    Progress quiet(progress, progress.fraction(), progress.fraction());
    engine.advance(count, quiet);
    progress.throwIfCancelled();
}

Snapshot withoutHistory(const Snapshot& snapshot) {
    const Rule plain = snapshot.rule.withoutMarks();
    if (plain == snapshot.rule || hasWalls(snapshot))
        return snapshot;
    return {convertStates(snapshot.pattern, snapshot.rule, plain), plain, snapshot.topology,
            snapshot.generation};
}

} // namespace lifeboat
