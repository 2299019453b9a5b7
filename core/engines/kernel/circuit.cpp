#include "kernel/circuit.h"

#include <algorithm>

namespace lifeboat::kernel {
namespace {

using CellOrder = std::array<int, 9>;

// Starts from the table's 512 answers. Each layer joins the pairs that differ in one cell, with
// a gate for each distinct pair of unequal slots.
Circuit diagramOf(const Rule::Table& table, const CellOrder& order) {
    std::array<unsigned, 512> blocks{};
    for (int layer = 0; layer < 9; ++layer)
        for (int i = 0; i < 1 << layer; ++i)
            blocks[(1 << layer) + i] = blocks[i] | 256U >> order[layer];
    std::array<std::uint8_t, 512> slots{};
    std::ranges::transform(blocks, slots.begin(), [&](unsigned block) { return table[block]; });

    Circuit circuit{};
    Gate* end = circuit.gates;
    for (int layer = 0, width = 256; layer < 9; ++layer, width /= 2) {
        std::array<bool, maxSlots> taken{true, true};
        for (int i = 0; i < 2 * width; ++i)
            taken[slots[i]] = true;
        Gate* const begin = end;
        for (int i = 0; i < width; ++i) {
            const std::uint8_t low = slots[2 * i];
            const std::uint8_t high = slots[2 * i + 1];
            slots[i] = low;
            if (low == high)
                continue;
            const Gate* gate = std::find_if(
                begin, end, [&](const Gate& g) { return g.low == low && g.high == high; });
            if (gate == end) {
                const auto spare = std::ranges::find(taken, false) - taken.begin();
                taken[spare] = true;
                *end++ = {low, high, static_cast<std::uint8_t>(spare)};
            }
            slots[i] = gate->target;
        }
        circuit.layerCell[layer] = order[layer];
        circuit.layerEnd[layer] = static_cast<int>(end - circuit.gates);
    }
    circuit.output = slots[0];
    return circuit;
}

} // namespace

Circuit compileCircuit(const Rule::Table& table) {
    CellOrder order{0, 1, 2, 5, 8, 7, 6, 3, 4};
    Circuit best = diagramOf(table, order);
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < 9; ++i) {
            for (int j = 0; j < i; ++j) {
                CellOrder swapped = order;
                std::swap(swapped[i], swapped[j]);
                const Circuit trial = diagramOf(table, swapped);
                if (trial.layerEnd[8] < best.layerEnd[8]) {
                    best = trial;
                    order = swapped;
                    improved = true;
                }
            }
        }
    }
    return best;
}

} // namespace lifeboat::kernel
