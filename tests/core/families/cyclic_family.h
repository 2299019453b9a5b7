#pragma once

#include "base/ascii.h"
#include "base/error.h"
#include "rules/rule.h"

namespace lifeboat {

/// A family that the product knows nothing of, and that has no kernel. In `Cyclic/N`, a cell moves
/// on to the next of N states if its west, north or south-east neighbour is in that state already.
/// In odd generations it does not look west. The lopsidedness shows up any mixing of directions.
class CyclicRule final : public RuleDefinition {
public:
    static constexpr std::uint32_t colourOf(int state) { return 0xc02000 + state; }

    explicit CyclicRule(int stateCount) : RuleDefinition(factsFor(stateCount)) {}

    State next(State self, std::span<const State> neighbours,
               Generation generation) const override {
        const auto successor = static_cast<State>((self + 1) % facts().states.size());
        const auto seen = neighbours.subspan(generation % 2);
        return std::ranges::count(seen, successor) > 0 ? successor : self;
    }

private:
    static RuleFacts factsFor(int stateCount) {
        RuleFacts facts{.spelling = "Cyclic/" + std::to_string(stateCount),
                        .states = {{"Bare", StateRole::Empty}},
                        .neighbourhood = Neighbourhood({{-1, 0}, {0, -1}, {1, 1}}),
                        .phases = 2};
        for (int state = 1; state < stateCount; ++state)
            facts.states.push_back(
                {"Hue " + std::to_string(state), StateRole::Live, colourOf(state)});
        return facts;
    }
};

inline RuleCatalog catalogWithCyclicRules() {
    const auto read = [](std::string_view spelling) -> std::shared_ptr<const RuleDefinition> {
        if (!skipPrefix(spelling, "cyclic/"))
            return nullptr;
        const auto states = takeNumber(spelling, 257).value_or(0);
        if (states < 2 || states > 256 || !spelling.empty())
            throw Error("a cycle has from 2 to 256 hues");
        return std::make_shared<CyclicRule>(static_cast<int>(states));
    };
    return RuleCatalog::builtIn().with({read, {{"Demons", "Cyclic/4", "Each hue eats the last."}}});
}

} // namespace lifeboat
