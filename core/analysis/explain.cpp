#include "analysis/explain.h"

#include "engines/engine.h"

#include <bit>

namespace lifeboat {

namespace {

constexpr int centreIndex = 4;

/// Bit n of each is set if some arrangement of n neighbours gives that outcome.
struct Outcomes {
    unsigned life = 0;
    unsigned death = 0;
};

Outcomes outcomesFor(const Rule::Table& table, bool alive, unsigned neighbourMask) {
    Outcomes outcomes;
    for (unsigned block = 0; block < 512; ++block) {
        if (((block >> centreIndex) & 1U) == (alive ? 1U : 0U))
            (table[block] ? outcomes.life : outcomes.death) |=
                1U << std::popcount(block & neighbourMask);
    }
    return outcomes;
}

Verdict::Reason reasonFor(const Verdict& verdict, const Outcomes& outcomes) {
    using enum Verdict::Reason;
    const unsigned count = 1U << verdict.neighbours;
    if (((verdict.aliveNext ? outcomes.life : outcomes.death) & count) == 0)
        return OtherState;
    if ((outcomes.life & outcomes.death & count) != 0)
        return Arrangement;
    if (verdict.aliveNext)
        return RightCount;
    if (outcomes.life == 0)
        return WrongCount;
    return outcomes.life < count ? TooMany : outcomes.life % count == 0 ? TooFew : WrongCount;
}

} // namespace

Changes comingChanges(const Snapshot& snapshot, const Rect& area, Progress* progress) {
    const Rect world = snapshot.topology.bounds();
    const Rect inside = area.intersected(world);
    if (inside.empty())
        return {};
    Snapshot part{
        snapshot.pattern.cropped(inside.grown(1)), snapshot.rule, {}, snapshot.generation};
    if (!world.contains(inside.grown(1))) {
        // Cells along the world's rim may be neighbours across an edge.
        const Pattern rim = snapshot.pattern.without(snapshot.pattern.cropped(world.grown(-1)));
        part.pattern = part.pattern.overlaid(rim);
        part.topology = snapshot.topology;
    }
    const auto living = [&](const Pattern& pattern) {
        return pattern.cropped(inside).mapped(
            [&](State state) { return static_cast<State>(snapshot.rule.isAlive(state) ? 1 : 0); });
    };
    const Pattern before = living(part.pattern);
    const Pattern after = living(advanced(part, 1, progress).pattern);
    return {after.without(before), before.without(after)};
}

std::optional<Verdict> explainCell(const Snapshot& snapshot, Point cell) {
    if (!snapshot.topology.bounds().contains(cell))
        return std::nullopt;
    const Rule& rule = snapshot.rule;
    Verdict verdict;
    std::array<State, 9> block{};
    for (int i = 0; i < 9; ++i) {
        if (const auto at = snapshot.topology.resolve(cell + Point{i % 3 - 1, i / 3 - 1}))
            block[i] = snapshot.pattern.at(*at);
        if (i != centreIndex && inNeighbourhood(i, rule.neighbourhood()))
            verdict.neighbours += rule.isAlive(block[i]) ? 1 : 0;
    }
    verdict.alive = rule.isAlive(block[centreIndex]);
    verdict.aliveNext = rule.isAlive(rule.next(block, snapshot.generation));
    const bool fading = rule.family() == Rule::Family::Generations && block[centreIndex] > 1;
    verdict.reason =
        fading ? Verdict::Reason::OtherState
               : reasonFor(verdict, outcomesFor(rule.table(snapshot.generation), verdict.alive,
                                                neighbourBits(rule.neighbourhood())));
    return verdict;
}

} // namespace lifeboat
