#include "families/life_history/life_history.h"

#include "base/ascii.h"
#include "engines/kernel/sliced_kernel.h"

namespace lifeboat {
namespace {

constexpr NamedRule lifeHistoryNames[] = {
    {"LifeHistory", "LifeHistory", "Life that shows every cell that was ever alive."},
};

RuleFacts lifeHistoryFacts() {
    const Rule life;
    return {.spelling = "LifeHistory",
            .states = {{"Dead", StateRole::Empty},
                       {"Alive", StateRole::Live},
                       {"Once alive", StateRole::Trail},
                       {"Marked, alive", StateRole::Live},
                       {"Marked, dead", StateRole::Mark},
                       {"Start, alive", StateRole::Live},
                       {"Boundary", StateRole::Wall}},
            .symmetries = life.symmetries(),
            .conditions = life.conditions()};
}

} // namespace

/// A wall kills the live cells that touch it, but prevents no birth.
class LifeHistoryRule final : public RuleDefinition, public KernelSource {
public:
    LifeHistoryRule() : RuleDefinition(lifeHistoryFacts()) {}

    State next(State self, std::span<const State> neighbours, Generation) const override {
        enum : State { Alive = 1, OnceAlive, MarkedAlive, MarkedDead, StartAlive, Wall };
        if (self == Wall)
            return self;
        const bool lives = facts().conditions->table[liveBlock(self, neighbours)];
        if (!facts().isAlive(self))
            return lives ? State{self == MarkedDead ? MarkedAlive : Alive} : self;
        if (lives && std::ranges::count(neighbours, State{Wall}) == 0)
            return self;
        return self == Alive ? OnceAlive : MarkedDead;
    }
    std::optional<Rule> withoutMarks() const override { return Rule(); }
    std::shared_ptr<const Kernel> makeKernel(InstructionSet set) const override {
        return SlicedKernel::of<LifeHistoryRule>(facts(), set);
    }
};

RuleFamily lifeHistoryFamily() {
    const auto read = [](std::string_view spelling) -> std::shared_ptr<const RuleDefinition> {
        const std::string lower = asciiLowered(spelling);
        if (lower != "lifehistory" && lower != "b3/s23history")
            return nullptr;
        return std::make_shared<LifeHistoryRule>();
    };
    return {read, {std::begin(lifeHistoryNames), std::end(lifeHistoryNames)}};
}

} // namespace lifeboat
