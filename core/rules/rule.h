#pragma once

#include "pattern/node.h"
#include "rules/lattice.h"

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifeboat {

enum class Neighbourhood { Moore, Hexagonal, VonNeumann };

/// The centre's bit in a Rule::Table index.
constexpr unsigned centreBit = 0b000'010'000;

/// The bits of a Rule::Table index that are neighbours.
constexpr unsigned neighbourBits(Neighbourhood neighbourhood) {
    if (neighbourhood == Neighbourhood::Hexagonal)
        return 0b110'101'011;
    return neighbourhood == Neighbourhood::VonNeumann ? 0b010'101'010 : 0b111'101'111;
}

/// Whether the cell at this index of a 3×3 block, row by row, is the centre or a neighbour of it.
constexpr bool inNeighbourhood(int index, Neighbourhood neighbourhood) {
    return ((neighbourBits(neighbourhood) | centreBit) & 256U >> index) != 0;
}

/// A Rule::Table index, turned or mirrored.
unsigned orientedBlock(unsigned block, Orientation orientation);

/// LifeHistory's last state, which kills the live cells that touch it.
constexpr State historyWall = 6;

/// How cells change, as a value. The default is Conway's B3/S23.
class Rule {
public:
    /// What becomes of the table's verdict on a cell.
    enum class Family {
        TwoState,    ///< It is the next state.
        Generations, ///< Only state 1 is alive; a cell that dies counts up through the others.
        History,     ///< LifeHistory: seven states, of which the odd ones are alive.
    };

    /// Says, for each 3×3 block of live cells, whether its centre lives next. The index's bits are
    ///   8 7 6
    ///   5 4 3
    ///   2 1 0
    using Table = std::bitset<512>;

    /// Bit n is set if n live neighbours give a birth, or a survival.
    struct Counts {
        unsigned birth = 0;
        unsigned survival = 0;
    };

    Rule();
    explicit Rule(Counts counts, Neighbourhood neighbourhood = Neighbourhood::Moore,
                  int states = 2);
    /// More than two states make a Generations rule. Throws Error if no such rule can exist.
    Rule(const Table& definition, Neighbourhood neighbourhood, int states);
    static Rule lifeHistory();

    /// Reads any spelling or common name, without a world suffix. Throws Error with the mistake.
    static Rule parse(std::string_view text);
    /// The canonical spelling, which Golly reads too.
    std::string toString() const;

    Family family() const { return family_; }
    int stateCount() const { return stateCount_; }
    Neighbourhood neighbourhood() const { return neighbourhood_; }
    /// Set if only the number of live neighbours matters. These are the counts as spelled: with B0
    /// they are not those of table().
    std::optional<Counts> counts() const;
    /// The counts of table(generation), which never hold B0.
    std::optional<Counts> tableCounts(Generation generation) const;
    /// The table as spelled, B0 and all.
    const Table& definition() const { return definition_; }

    /// The table that takes the stored cells from `generation` to the next. Empty space stays empty
    /// under it: as in Golly, a rule with B0 is stored inverted, in odd generations or in all.
    const Table& table(Generation generation) const { return tables_[generation & 1]; }
    /// Whether odd and even generations have different tables.
    bool alternates() const { return tables_[0] != tables_[1]; }

    /// Those of its lattice's symmetries under which the rule is the same, the identity first.
    std::vector<Isometry> symmetries() const;

    /// Whether a cell in this state counts as a live neighbour.
    bool isAlive(State state) const;
    /// The definition of the rule, cell by cell: the next state of the centre of `block`, which is
    /// given row by row.
    State next(const std::array<State, 9>& block, Generation generation) const;

    friend bool operator==(const Rule&, const Rule&) = default;

private:
    Table definition_;
    std::array<Table, 2> tables_;
    Family family_ = Family::TwoState;
    Neighbourhood neighbourhood_ = Neighbourhood::Moore;
    int stateCount_ = 2;
};

} // namespace lifeboat
