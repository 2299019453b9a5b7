#include "model/edit.h"

namespace lifeboat {

Edit Edit::painting(const Pattern& cells, State state) {
    if (state == 0)
        return {.erased = cells};
    return {.added = cells.mapped([state](State) { return state; })};
}

Snapshot Edit::appliedTo(Snapshot snapshot) const {
    if (rule) {
        snapshot.pattern = convertStates(snapshot.pattern, snapshot.rule, *rule);
        snapshot.rule = *rule;
    }
    snapshot.topology = topology.value_or(snapshot.topology);
    snapshot.pattern =
        snapshot.pattern.without(erased).overlaid(added).cropped(snapshot.topology.bounds());
    return snapshot;
}

Edit Edit::then(const Edit& next) const {
    return {erased.overlaid(next.erased), added.without(next.erased).overlaid(next.added)};
}

} // namespace lifeboat
