#include "engines/kernel/circuit.h"

#include "engines/kernel/netlist.h"

#include <utility>

namespace lifeboat::kernel {
namespace {

/// The same gates, each straight after one of its inputs wherever that can be.
Netlist depthFirst(const Netlist& net) {
    Netlist ordered;
    std::vector<int> renamed(net.gates.size(), -1);
    const auto visit = [&](const auto& self, int signal) -> int {
        if (signal < Netlist::firstGate)
            return signal;
        const int index = signal - Netlist::firstGate;
        if (renamed[index] < 0) {
            const int low = self(self, net.gates[index].low);
            const int high = self(self, net.gates[index].high);
            renamed[index] = ordered.add({net.gates[index].selector, low, high});
        }
        return renamed[index];
    };
    ordered.output = visit(visit, net.output);
    // A circuit ends with a gate, even if its answer is a constant or one of its inputs.
    if (ordered.gates.empty())
        ordered.output = ordered.add({Netlist::firstCell, ordered.output, ordered.output});
    return ordered;
}

Source sourceOf(int signal, int gate) {
    if (signal < Netlist::firstCell)
        return signal == 0 ? Source::Zeros : Source::Ones;
    return gate > 0 && signal == Netlist::firstGate + gate - 1 ? Source::Latest : Source::Place;
}

} // namespace

Circuit compileCircuit(const BlockTable& table) {
    const Netlist diagram = decisionDiagram(table);
    const Netlist net =
        depthFirst(totalsAndExceptions(table, diagram.gates.size()).value_or(diagram));
    const int count = static_cast<int>(net.gates.size());

    std::vector<int> lastUse(Netlist::firstGate + count, -1);
    for (int i = 0; i < count; ++i)
        lastUse[net.gates[i].low] = lastUse[net.gates[i].high] = i;

    std::vector<int> places(Netlist::firstCell, notKept);
    for (int cell = 0; cell < 9; ++cell)
        places.push_back(cell % 3 * (stripRows + 2) + cell / 3);
    for (int bit = 0; bit < 4; ++bit)
        places.push_back(totalPlace + bit * stripRows);

    // A place is used again once its signal is done with, which keeps the work in the cache.
    Circuit circuit{};
    std::vector<int> spare;
    int unused = gatesPlace;
    for (int i = 0; i < count; ++i) {
        const auto [selector, low, high] = net.gates[i];
        for (const int input : {low, high == low ? 0 : high})
            if (input >= Netlist::firstGate && lastUse[input] == i && places[input] != notKept)
                spare.push_back(places[input]);
        if (spare.empty())
            spare.push_back(std::exchange(unused, unused + stripRows));
        places.push_back(lastUse[Netlist::firstGate + i] == i + 1 ? notKept : spare.back());
        if (places.back() != notKept)
            spare.pop_back();
        const int form =
            4 * static_cast<int>(sourceOf(low, i)) + static_cast<int>(sourceOf(high, i));
        circuit.gates[i] = {form, places[selector], places[low], places[high], places.back()};
    }
    circuit.gateCount = count;
    circuit.output = places[net.output];
    return circuit;
}

} // namespace lifeboat::kernel
