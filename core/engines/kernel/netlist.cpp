#include "engines/kernel/netlist.h"

#include <algorithm>
#include <bit>
#include <random>

namespace lifeboat::kernel {
namespace {

using CellOrder = std::array<int, 9>;
using Blocks = BlockTable;

// Starts from the table's 512 answers. Each layer joins the pairs that differ in one cell, with
// a gate for each distinct pair of unequal signals.
Netlist diagramOf(const BlockTable& table, const CellOrder& order) {
    std::array<unsigned, 512> blocks{};
    for (int layer = 0; layer < 9; ++layer)
        for (int i = 0; i < 1 << layer; ++i)
            blocks[(1 << layer) + i] = blocks[i] | 256U >> order[layer];
    std::array<int, 512> signals{};
    std::ranges::transform(blocks, signals.begin(), [&](unsigned block) { return table[block]; });

    Netlist net;
    for (int layer = 0, width = 256; layer < 9; ++layer, width /= 2) {
        const auto layerStart = std::ssize(net.gates);
        for (int i = 0; i < width; ++i) {
            const Netlist::Choice choice{Netlist::firstCell + order[layer], signals[2 * i],
                                         signals[2 * i + 1]};
            signals[i] = choice.low;
            if (choice.low == choice.high)
                continue;
            const auto known = std::find(net.gates.begin() + layerStart, net.gates.end(), choice);
            signals[i] = known == net.gates.end()
                             ? net.add(choice)
                             : Netlist::firstGate + static_cast<int>(known - net.gates.begin());
        }
    }
    net.output = signals[0];
    return net;
}

// For each signal that is not a gate, the blocks in which it is 1.
std::vector<Blocks> inputSignals() {
    std::vector<Blocks> signals(Netlist::firstGate);
    signals[1].set();
    for (unsigned block = 0; block < 512; ++block) {
        for (int cell = 0; cell < 9; ++cell)
            signals[Netlist::firstCell + cell][block] = (block & 256U >> cell) != 0;
        for (int bit = 0; bit < 4; ++bit)
            signals[Netlist::firstTotalBit + bit][block] = (std::popcount(block) >> bit & 1) != 0;
    }
    return signals;
}

/// Grows a decision tree. Each branch has fewer blocks to get right, so an existing signal soon
/// serves.
class TreeGrower {
public:
    TreeGrower(const BlockTable& table, unsigned seed) : table_(table), random_(seed) {
        static const std::vector<Blocks> inputs = inputSignals();
        signals_ = inputs;
    }

    std::optional<Netlist> grow(std::size_t mostGates) {
        mostGates_ = mostGates;
        net_.output = signalFor(Blocks().set());
        return net_.gates.size() <= mostGates ? std::optional(net_) : std::nullopt;
    }

private:
    std::optional<int> existing(const Blocks& blocks) const {
        for (std::size_t i = 0; i < signals_.size(); ++i)
            if (((signals_[i] ^ table_) & blocks).none())
                return static_cast<int>(i);
        return std::nullopt;
    }

    double difficulty(const Blocks& blocks) const {
        if (existing(blocks))
            return 0;
        const auto all = static_cast<double>(blocks.count());
        const auto live = static_cast<double>((blocks & table_).count());
        return 1 + live * (all - live) / all;
    }

    int bestSelector(const Blocks& blocks) {
        int best = 0;
        double lowest = 1e12;
        for (int i = Netlist::firstCell; i < Netlist::firstGate; ++i) {
            const Blocks high = blocks & signals_[i];
            if (high.none() || high == blocks)
                continue;
            const bool comesFirst = i >= Netlist::firstTotalBit || i == Netlist::firstCell + 4;
            const double luck = 1 + static_cast<double>(random_() % 64) / 256;
            const double cost =
                (difficulty(high) + difficulty(blocks ^ high)) * luck * (comesFirst ? 1 : 1000);
            if (cost < lowest) {
                lowest = cost;
                best = i;
            }
        }
        return best;
    }

    // A signal that agrees with the table in these blocks.
    int signalFor(const Blocks& blocks) {
        if (const auto known = existing(blocks))
            return *known;
        if (net_.gates.size() > mostGates_)
            return 0;
        const int selector = bestSelector(blocks);
        const Blocks selected = signals_[selector];
        const int low = signalFor(blocks & ~selected);
        const int high = signalFor(blocks & selected);
        if (const auto known = existing(blocks))
            return *known;
        signals_.push_back((selected & signals_[high]) | (~selected & signals_[low]));
        return net_.add({selector, low, high});
    }

    const BlockTable& table_;
    std::minstd_rand random_;
    std::vector<Blocks> signals_;
    Netlist net_;
    std::size_t mostGates_ = 0;
};

} // namespace

Netlist decisionDiagram(const BlockTable& table) {
    CellOrder order{0, 1, 2, 5, 8, 7, 6, 3, 4};
    Netlist best = diagramOf(table, order);
    for (int i = 0; i < 9; ++i) {
        for (int j = 0; j < i; ++j) {
            CellOrder swapped = order;
            std::swap(swapped[i], swapped[j]);
            if (Netlist trial = diagramOf(table, swapped); trial.gates.size() < best.gates.size()) {
                best = std::move(trial);
                order = swapped;
            }
        }
    }
    return best;
}

std::optional<Netlist> totalsAndExceptions(const BlockTable& table, std::size_t gatesToBeat) {
    std::optional<Netlist> best;
    for (unsigned seed = 1; seed <= (best ? 8 : 2) && gatesToBeat > 1; ++seed) {
        if (auto trial = TreeGrower(table, seed * 7919).grow(gatesToBeat - 1)) {
            gatesToBeat = trial->gates.size();
            best = std::move(trial);
        }
    }
    return best;
}

} // namespace lifeboat::kernel
