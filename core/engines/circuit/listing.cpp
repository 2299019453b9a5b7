#include "engines/circuit/listing.h"

#include <bit>

namespace lifeboat::circuit {
namespace {

class Lister {
public:
    Lister(const Circuit& circuit, int rows, bool sidesAreGiven)
        : sidesAreGiven_(sidesAreGiven),
          known_(std::bit_ceil(2 * (rows + 2) * (circuit.steps.size() + kernel::rowSignals)), -1) {
        std::vector<int> values(Netlist::firstGate + circuit.steps.size());
        for (int row = 0; row < rows; ++row) {
            const auto valueOf = [&](int signal) {
                if (signal >= Netlist::firstGate)
                    return values[signal];
                if (signal == 0)
                    return add(Kind::Zero);
                return ofRow(row + (signal - 1) / kernel::rowSignals,
                             static_cast<RowSignal>((signal - 1) % kernel::rowSignals));
            };
            int signal = Netlist::firstGate;
            for (const auto [op, a, b] : circuit.steps)
                values[signal++] = add(static_cast<Kind>(op), valueOf(a), valueOf(b));
            listing.lines.push_back({Kind::Write, {valueOf(circuit.output), none, none}, row});
        }
    }

    Listing listing;

private:
    using Kind = Listing::Kind;
    static constexpr int none = Listing::none;

    /// Rows count from the one above the first.
    int ofRow(int row, RowSignal signal) {
        using enum RowSignal;
        const auto join = [&](Kind kind, RowSignal a, RowSignal b) {
            return add(kind, ofRow(row, a), ofRow(row, b));
        };
        switch (signal) {
        case OneSide:
            return join(Kind::Xor, West, East);
        case BothSides:
            return join(Kind::And, West, East);
        case CentreAndOneSide:
            return join(Kind::And, OneSide, Centre);
        case Ones:
            return join(Kind::Xor, OneSide, Centre);
        case Twos:
            return join(Kind::Xor, BothSides, CentreAndOneSide);
        default:
            break;
        }
        if (sidesAreGiven_)
            return add(Kind::Read, none, none, 3 * row + static_cast<int>(signal));
        const int centre = add(Kind::Read, none, none, row - 1);
        return signal == Centre ? centre : add(signal == West ? Kind::West : Kind::East, centre);
    }

    int add(Kind kind, int a = none, int b = none, int place = 0) {
        if (kind < Kind::AndNot && a > b)
            std::swap(a, b);
        const Listing::Line line{kind, {a, b, none}, place};
        std::size_t slot = 7919U * a + 104729U * b + 31U * place + unsigned(kind);
        for (; known_[slot &= known_.size() - 1] >= 0; ++slot)
            if (listing.lines[known_[slot]] == line)
                return known_[slot];
        listing.lines.push_back(line);
        return known_[slot] = static_cast<int>(listing.lines.size()) - 1;
    }

    bool sidesAreGiven_;
    std::vector<int> known_; ///< Finds a line by its hash.
};

} // namespace

Listing Listing::ofStrip(const Circuit& circuit) {
    return Lister(circuit, kernel::stripRows, true).listing;
}

Listing Listing::ofWindow(const Circuit& circuit, int vectors) {
    return Lister(circuit, vectors, false).listing;
}

} // namespace lifeboat::circuit
