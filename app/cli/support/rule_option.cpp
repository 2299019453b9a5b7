#include "cli/support/rule_option.h"

#include "cli/support/console.h"
#include "cli/support/pattern_io.h"
#include "cli/support/simulation.h"

#include <utility>

namespace lifeboat::cli {

RuleAndWorld parseRuleArgument(const std::string& text) {
    if (const std::string caution = ruleCatalog().caution(text); !caution.empty())
        printWarning(caution);
    return RuleAndWorld::parse(text, ruleCatalog());
}

Option RuleOption::option() {
    return {"--rule", "R", "Another rule, and after a colon another world",
            [this](const std::string& text) { where_ = parseRuleArgument(text); }};
}

void RuleOption::applyTo(PatternFile& file) const {
    if (!where_)
        return;
    Snapshot& snapshot = file.snapshot;
    snapshot.pattern = convertStates(snapshot.pattern, snapshot.rule, where_->rule);
    snapshot.rule = where_->rule;
    if (!where_->namesWorld) {
        const Topology widened = widenedFor(snapshot.rule, snapshot.topology);
        if (std::exchange(snapshot.topology, widened) != widened)
            printWarning("the world is widened to twice the rule's range");
        return;
    }
    if (!file.hasPosition && !where_->topology.isPlane()) {
        const Point shift = -snapshot.pattern.bounds().centre();
        snapshot.pattern = snapshot.pattern.translated(shift);
        file.metadata.scriptCorner = file.metadata.scriptCorner + shift;
    }
    snapshot.topology = where_->topology;
    cutToWorld(snapshot);
}

} // namespace lifeboat::cli
