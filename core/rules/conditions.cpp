#include "rules/conditions.h"

#include <bit>

namespace lifeboat {
namespace {

/// Where a block counts in Conditions::Shares.
std::pair<int, int> placeInShares(unsigned block, const Neighbourhood& neighbourhood) {
    return {(block & centreBit) != 0, std::popcount(block & neighbourhood.blockBits())};
}

} // namespace

Conditions::Shares Conditions::shares() const {
    std::array<std::array<std::optional<Share>, 9>, 2> seen;
    Shares found{};
    for (unsigned block = 0; block <= wholeBlock; ++block) {
        const auto [alive, count] = placeInShares(block, neighbourhood);
        const Share own = table[block] ? Share::All : Share::None;
        std::optional<Share>& share = seen[alive][count];
        share = found[alive][count] = share.value_or(own) == own ? own : Share::Some;
    }
    return found;
}

bool Conditions::isTotalistic() const {
    return std::ranges::all_of(shares(), [](const auto& byCount) {
        return std::ranges::count(byCount, Share::Some) == 0;
    });
}

Conditions Conditions::edited(const Shares& wanted, const Neighbourhood& around,
                              int stateCount) const {
    Conditions result{.neighbourhood = around, .states = stateCount};
    const bool sameNeighbours = around == neighbourhood;
    for (unsigned block = 0; block <= wholeBlock; ++block) {
        const auto [alive, count] = placeInShares(block, around);
        const Share share = wanted[alive][count];
        result.table[block] =
            share == Share::Some && sameNeighbours ? table[block] : share != Share::None;
    }
    return result;
}

std::vector<Isometry> Conditions::symmetries() const {
    const bool totalistic = isTotalistic();
    const auto keepsTable = [&](Isometry symmetry) {
        std::array<unsigned, wholeBlock + 1> turned{};
        for (unsigned block = 1; block <= wholeBlock; ++block) {
            const unsigned rest = block & (block - 1);
            turned[block] = rest == 0 ? turnedBlock(block, symmetry, neighbourhood)
                                      : turned[rest] | turned[block ^ rest];
            if (table[block] != table[turned[block]])
                return false;
        }
        return true;
    };
    std::vector<Isometry> kept;
    for (const Isometry symmetry : symmetriesOf(neighbourhood.lattice())) {
        if (totalistic || keepsTable(symmetry))
            kept.push_back(symmetry);
    }
    return kept;
}

// Under B0 the background comes alive: for good if a full block survives, else every other
// generation. Whenever it is alive, the stored cells are the inverse of the true ones.
std::array<BlockTable, 2> Conditions::storedTables() const {
    if (!table[0])
        return {table, table};
    BlockTable fromInverted;
    for (unsigned block = 0; block <= wholeBlock; ++block)
        fromInverted[block] = table[wholeBlock - block];
    if (table[wholeBlock])
        return {~fromInverted, ~fromInverted};
    return {~table, fromInverted};
}

} // namespace lifeboat
