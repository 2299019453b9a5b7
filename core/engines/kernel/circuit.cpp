#include "kernel/circuit.h"

#include "kernel/netlist.h"

#include <utility>

namespace lifeboat::kernel {

Circuit compileCircuit(const Rule::Table& table) {
    const Netlist diagram = decisionDiagram(table);
    const Netlist net = totalsAndExceptions(table, diagram.gates.size()).value_or(diagram);
    const int count = static_cast<int>(net.gates.size());

    std::vector<int> lastUse(Netlist::firstGate + count, -1);
    for (int i = 0; i < count; ++i)
        lastUse[net.gates[i].low] = lastUse[net.gates[i].high] = i;
    lastUse[net.output] = count;

    std::vector<int> places{constantsPlace, constantsPlace + stripRows};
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
        if (low >= Netlist::firstGate && lastUse[low] == i)
            spare.push_back(places[low]);
        if (high >= Netlist::firstGate && lastUse[high] == i && high != low)
            spare.push_back(places[high]);
        if (spare.empty())
            spare.push_back(std::exchange(unused, unused + stripRows));
        places.push_back(spare.back());
        spare.pop_back();
        circuit.gates[i] = {places[selector], places[low], places[high], places.back()};
    }
    circuit.gateCount = count;
    circuit.output = places[net.output];
    return circuit;
}

} // namespace lifeboat::kernel
