#include "editing/marks.h"

#include "analysis/inquiry/walls.h"
#include "base/error.h"

namespace lifeboat {
namespace {

Pattern cellsInRole(const Snapshot& world, StateRole role) {
    return world.pattern.mapped(
        [&](State state) -> State { return world.rule.states()[state].role == role ? 1 : 0; });
}

/// The first state that is a dead mark, or 0. The state before it is the same mark alive.
State deadMarkOf(const Rule& rule) {
    const auto found = std::ranges::find(rule.states(), StateRole::Mark, &StateInfo::role);
    return found == rule.states().end() ? 0 : static_cast<State>(found - rule.states().begin());
}

Rule historyOf(const Rule& rule) {
    const std::string none = "the rule " + rule.toString() + " has no History version";
    if (!rule.conditions() || rule.stateCount() > 2)
        throw Error(none);
    try {
        return Rule::parse(rule.toString() + "History");
    } catch (const Error&) {
        throw Error(none);
    }
}

} // namespace

bool hasMarks(const Rule& rule) {
    return std::ranges::any_of(rule.states(), [](const StateInfo& state) {
        return state.role == StateRole::Trail || state.role == StateRole::Mark ||
               state.role == StateRole::Wall;
    });
}

Snapshot withoutMarks(const Snapshot& world) {
    return lifeOf(world);
}

namespace verb {

Change switchHistory(const Scene& scene) {
    const Rule& rule = scene.world.rule;
    const Rule plain = rule.withoutMarks();
    return {Edit{.rule = plain != rule ? plain : historyOf(rule)}};
}

Change clearTrails(const Scene& scene) {
    const Pattern trails = cellsInRole(scene.chosen(), StateRole::Trail);
    return trails.empty() ? Change() : Change{Edit{.erased = trails}};
}

Change mark(const Scene& scene) {
    if (scene.selection.empty())
        return {};
    const Snapshot chosen = scene.chosen();
    const Rule rule = deadMarkOf(chosen.rule) != 0 ? chosen.rule : historyOf(chosen.rule);
    const Pattern live = cellsInRole(chosen, StateRole::Live);
    Edit edit =
        live.empty()
            ? Edit::painting(scene.selection.mask.without(cellsInRole(chosen, StateRole::Wall)),
                             deadMarkOf(rule))
            : Edit::painting(live, static_cast<State>(deadMarkOf(rule) - 1));
    if (rule != chosen.rule)
        edit.rule = rule;
    return {edit};
}

Change unmark(const Scene& scene) {
    const Snapshot chosen = scene.chosen();
    if (deadMarkOf(chosen.rule) == 0)
        return {};
    return {Edit{cellsInRole(chosen, StateRole::Mark), cellsInRole(chosen, StateRole::Live)}};
}

} // namespace verb

} // namespace lifeboat
