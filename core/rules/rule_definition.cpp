#include "rules/rule_definition.h"

#include "rules/rule.h"

namespace lifeboat {

std::optional<Rule> RuleDefinition::withoutMarks() const {
    return std::nullopt;
}

unsigned RuleDefinition::liveBlock(State self, std::span<const State> neighbours) const {
    unsigned block = facts_.isAlive(self) ? centreBit : 0;
    for (std::size_t i = 0; i < neighbours.size(); ++i)
        block |= facts_.isAlive(neighbours[i]) ? blockBit(facts_.neighbourhood.offsets()[i]) : 0;
    return block;
}

} // namespace lifeboat
