#include "rules/rule.h"

#include "base/error.h"

#include <bit>

namespace lifeboat {
namespace {

constexpr unsigned fullBlock = 511;

Rule::Table tableOf(Rule::Counts counts, Neighbourhood neighbourhood) {
    Rule::Table table;
    for (unsigned block = 0; block <= fullBlock; ++block) {
        const unsigned wanted = block & centreBit ? counts.survival : counts.birth;
        table[block] = (wanted >> std::popcount(block & neighbourBits(neighbourhood))) & 1;
    }
    return table;
}

std::optional<Rule::Counts> countsOf(const Rule::Table& table, Neighbourhood neighbourhood) {
    Rule::Counts counts;
    for (unsigned block = 0; block <= fullBlock; ++block) {
        if (table[block])
            (block & centreBit ? counts.survival : counts.birth) |=
                1U << std::popcount(block & neighbourBits(neighbourhood));
    }
    return tableOf(counts, neighbourhood) == table ? std::optional(counts) : std::nullopt;
}

/// Under B0 the background comes alive: for good if a full block survives, else every other
/// generation. Whenever it is alive, the stored cells are the inverse of the true ones.
std::array<Rule::Table, 2> storedTables(const Rule::Table& definition) {
    if (!definition[0])
        return {definition, definition};
    Rule::Table fromInverted;
    for (unsigned block = 0; block <= fullBlock; ++block)
        fromInverted[block] = definition[fullBlock - block];
    if (definition[fullBlock])
        return {~fromInverted, ~fromInverted};
    return {~definition, fromInverted};
}

/// LifeHistory's states: 1 alive, 2 once alive, 3 marked and alive, 4 marked and dead, 5 alive
/// since the start, 6 a wall, which kills the live cells that touch it but prevents no birth.
State nextWithHistory(const std::array<State, 9>& block, bool lives) {
    const State state = block[4];
    if (state == historyWall)
        return state;
    if (state % 2 == 0)
        return lives ? (state == 4 ? 3 : 1) : state;
    if (lives && std::ranges::find(block, historyWall) == block.end())
        return state;
    return state == 1 ? 2 : 4;
}

} // namespace

unsigned orientedBlock(unsigned block, Orientation orientation) {
    unsigned result = 0;
    for (int bit = 0; bit < 9; ++bit) {
        const Point moved = orientation(Point{bit % 3 - 1, bit / 3 - 1});
        result |= ((block >> bit) & 1U) << (moved.y * 3 + moved.x + 4);
    }
    return result;
}

Rule::Rule() {
    static const Rule life(Counts{1U << 3, 1U << 2 | 1U << 3});
    *this = life;
}

Rule::Rule(Counts counts, Neighbourhood neighbourhood, int states)
    : Rule(tableOf(counts, neighbourhood), neighbourhood, states) {}

Rule::Rule(const Table& definition, Neighbourhood neighbourhood, int states)
    : definition_(definition), tables_(storedTables(definition)),
      family_(states > 2 ? Family::Generations : Family::TwoState), neighbourhood_(neighbourhood),
      stateCount_(states) {
    if (states < 2 || states > 256)
        throw Error("a rule has from 2 to 256 states");
    if (states > 2 && definition[0])
        throw Error("a rule with more than two states cannot have births on 0 neighbours");
}

Rule Rule::lifeHistory() {
    Rule rule;
    rule.family_ = Family::History;
    rule.stateCount_ = 7;
    return rule;
}

std::optional<Rule::Counts> Rule::counts() const {
    return countsOf(definition_, neighbourhood_);
}

std::optional<Rule::Counts> Rule::tableCounts(Generation generation) const {
    return countsOf(table(generation), neighbourhood_);
}

std::vector<Isometry> Rule::symmetries() const {
    const auto keeps = [&](Isometry symmetry) {
        for (unsigned block = 0; block <= fullBlock; ++block) {
            unsigned image = 0;
            for (int i = 0; i < 9; ++i) {
                const Point moved = symmetry({i % 3 - 1, i / 3 - 1});
                if (inNeighbourhood(i, neighbourhood_) && (block & 256U >> i) != 0)
                    image |= 256U >> (moved.y * 3 + moved.x + 4);
            }
            if (definition_[block] != definition_[image])
                return false;
        }
        return true;
    };
    const bool hexagonal = neighbourhood_ == Neighbourhood::Hexagonal;
    std::vector<Isometry> kept;
    std::ranges::copy_if(symmetriesOf(hexagonal ? Lattice::Hexagonal : Lattice::Square),
                         std::back_inserter(kept), keeps);
    return kept;
}

bool Rule::isAlive(State state) const {
    return family_ == Family::History ? state % 2 == 1 : state == 1;
}

State Rule::next(const std::array<State, 9>& block, Generation generation) const {
    unsigned index = 0;
    for (const State state : block)
        index = index * 2 + (isAlive(state) ? 1 : 0);
    const bool lives = table(generation)[index];
    if (family_ == Family::History)
        return nextWithHistory(block, lives);
    const State state = block[4];
    if (state == 0 || (state == 1 && lives))
        return lives ? 1 : 0;
    return static_cast<State>((state + 1) % stateCount_);
}

} // namespace lifeboat
