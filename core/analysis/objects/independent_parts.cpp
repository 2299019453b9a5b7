#include "analysis/objects/independent_parts.h"

#include "pattern/pattern_builder.h"

#include <map>
#include <numeric>

namespace lifeboat {

namespace {

/// Union-find over the cells of every phase, numbered in order.
class Groups {
public:
    explicit Groups(std::size_t size) : parent_(size) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }
    int of(int cell) {
        while (parent_[cell] != cell)
            cell = parent_[cell] = parent_[parent_[cell]];
        return cell;
    }
    void join(int a, int b) { parent_[of(a)] = of(b); }

private:
    std::vector<int> parent_;
};

/// The 3×3 block about one position in one phase.
struct Site {
    void joinAllTo(int cell, Groups& groups) const {
        for (int i = 0; i < 9; ++i) {
            if (states[i] != 0)
                groups.join(cells[i], cell);
        }
    }
    bool hasSeveralGroups(Groups& groups) const {
        int first = -1;
        for (int i = 0; i < 9; ++i) {
            if (states[i] == 0)
                continue;
            if (first >= 0 && groups.of(cells[i]) != first)
                return true;
            first = groups.of(cells[i]);
        }
        return false;
    }
    /// A cell of a group that, but for the others here, would fill the centre.
    std::optional<int> heldBack(const Rule& rule, Groups& groups) const {
        for (int member = 0; member < 9; ++member) {
            if (states[member] == 0)
                continue;
            std::array<State, 9> alone{};
            for (int i = 0; i < 9; ++i) {
                if (states[i] != 0 && groups.of(cells[i]) == groups.of(cells[member]))
                    alone[i] = states[i];
            }
            if (rule.next(alone, generation) != 0)
                return cells[member];
        }
        return std::nullopt;
    }

    std::array<State, 9> states{};
    std::array<int, 9> cells{};
    Generation generation = 0;
};

std::unordered_map<Point, Site, PointHash> sitesAround(const Cells& cells, int firstNumber,
                                                       const Neighbourhood& neighbourhood) {
    std::unordered_map<Point, Site, PointHash> sites(4 * cells.size());
    for (const Cell& cell : cells) {
        for (int i = 0; i < 9; ++i) {
            if (!inNeighbourhood(i, neighbourhood))
                continue;
            Site& site = sites[cell.position - offsetInBlock(i)];
            site.states[i] = cell.state;
            site.cells[i] = firstNumber;
        }
        ++firstNumber;
    }
    return sites;
}

} // namespace

std::vector<Cells> independentParts(const Cycle& cycle, Generation generation, Inquiry& inquiry) {
    const Rule& rule = inquiry.rule;
    std::vector<int> firstNumbers{0};
    for (const Cells& phase : cycle.phases)
        firstNumbers.push_back(firstNumbers.back() + static_cast<int>(phase.size()));
    Groups groups(firstNumbers.back());

    // A cell belongs with those that were around it a generation before.
    std::vector<Site> emptySites;
    for (Generation age = 0; age < cycle.period(); ++age) {
        inquiry.meter.spendOnCells(cycle.phases[age].size() * inquiry.reach.touching.size());
        auto sites = sitesAround(cycle.phases[age], firstNumbers[age], rule.neighbourhood());
        int child = firstNumbers[(age + 1) % cycle.period()];
        for (const Cell& cell : cycle.cellsAfter(age + 1)) {
            sites[cell.position].joinAllTo(child++, groups);
            sites.erase(cell.position);
        }
        for (auto& [position, site] : sites) {
            site.generation = generation + age;
            if (site.hasSeveralGroups(groups))
                emptySites.push_back(site);
        }
    }

    // Groups also belong together where one keeps another from giving birth. Every site is judged
    // before any is joined, or the order of the sites, and so the way the cells lie, would matter.
    for (bool joined = true; joined;) {
        inquiry.meter.spendOnCells(emptySites.size());
        std::vector<std::pair<const Site*, int>> holding;
        for (const Site& site : emptySites) {
            if (!site.hasSeveralGroups(groups))
                continue;
            if (const auto cell = site.heldBack(rule, groups))
                holding.emplace_back(&site, *cell);
        }
        for (const auto& [site, cell] : holding)
            site->joinAllTo(cell, groups);
        joined = !holding.empty();
    }

    std::map<int, Cells> byGroup;
    int number = 0;
    for (const Cell& cell : cycle.phases[0])
        byGroup[groups.of(number++)].push_back(cell);
    std::vector<Cells> parts;
    parts.reserve(byGroup.size());
    for (auto& [group, cells] : byGroup)
        parts.push_back(std::move(cells));
    return parts;
}

} // namespace lifeboat
