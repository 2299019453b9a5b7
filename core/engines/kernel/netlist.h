#pragma once

#include "rules/conditions.h"

#include <optional>
#include <vector>

namespace lifeboat::kernel {

/// Gates that compute a rule's table. Signals are numbered: the constants 0 and 1, the block's
/// nine cells in reading order, the four bits of their total, and then the gates.
struct Netlist {
    static constexpr int firstCell = 2;
    static constexpr int firstTotalBit = firstCell + 9;
    static constexpr int firstGate = firstTotalBit + 4;

    /// selector ? high : low
    struct Choice {
        int selector;
        int low;
        int high;

        friend bool operator==(const Choice&, const Choice&) = default;
    };

    int add(const Choice& choice) {
        gates.push_back(choice);
        return firstGate + static_cast<int>(gates.size()) - 1;
    }

    std::vector<Choice> gates;
    int output = 0;
};

/// A binary decision diagram in a good order of cells. It never has more than 141 gates.
Netlist decisionDiagram(const BlockTable& table);

/// Asks for the total first, and then only about the arrangements that are exceptions. That suits
/// the Hensel rules that people use. Gives nothing unless it needs fewer than `gatesToBeat`.
std::optional<Netlist> totalsAndExceptions(const BlockTable& table, std::size_t gatesToBeat);

} // namespace lifeboat::kernel
