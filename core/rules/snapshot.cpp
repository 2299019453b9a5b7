#include "rules/snapshot.h"

namespace lifeboat {

RuleAndWorld RuleAndWorld::parse(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        return {Rule::parse(text)};
    return {Rule::parse(text.substr(0, colon)), Topology::parse(text.substr(colon + 1))};
}

std::string RuleAndWorld::toString() const {
    return topology.isPlane() ? rule.toString() : rule.toString() + ':' + topology.toString();
}

Snapshot detached(const Snapshot& snapshot) {
    // A B0 rule still needs to know odd from even.
    return {snapshot.pattern.translated(-snapshot.pattern.bounds().topLeft()),
            snapshot.rule,
            {},
            snapshot.rule.alternates() ? snapshot.generation % 2 : 0};
}

Pattern convertStates(const Pattern& pattern, const Rule& from, const Rule& to) {
    const bool sameMeaning = from.family() == to.family() && from.stateCount() == to.stateCount();
    if (sameMeaning || pattern.maxState() <= 1)
        return pattern;
    return pattern.mapped([&](State state) -> State { return from.isAlive(state) ? 1 : 0; });
}

} // namespace lifeboat
