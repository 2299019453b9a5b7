#include "engines/circuit/fuse.h"

#include <optional>
#include <utility>

namespace lifeboat::circuit {
namespace {

using Line = Listing::Line;

bool isGate(const Line& line) {
    return line.kind <= Listing::Kind::Ternary;
}

unsigned tableOf(const Line& gate) {
    const auto [a, b, c] = ternaryInputs;
    return std::array{a & b, a | b, a ^ b, ~a & b, unsigned(gate.place)}[int(gate.kind)];
}

/// The gate `user` with the work of its input `value` taken in, if three inputs will do.
std::optional<Line> merged(const std::vector<Line>& lines, int user, int value) {
    if (!isGate(lines[user]))
        return std::nullopt;
    Line result{Listing::Kind::Ternary};
    bool fits = true;
    const auto apply = [&](const Line& gate, const auto& bitsOf) {
        std::array<unsigned, 3> bits{};
        for (std::size_t i = 0; i < bits.size() && gate.inputs[i] != Listing::none; ++i)
            bits[i] = bitsOf(gate.inputs[i]);
        return applyTernary(tableOf(gate), bits);
    };
    const auto take = [&](int input) {
        for (std::size_t i = 0; i < result.inputs.size(); ++i) {
            if (result.inputs[i] == input || result.inputs[i] == Listing::none) {
                result.inputs[i] = input;
                return ternaryInputs[i];
            }
        }
        fits = false;
        return 0U;
    };
    result.place = static_cast<int>(apply(lines[user], [&](int input) {
        return input == value ? apply(lines[value], take) : take(input);
    }));
    return fits ? std::optional(result) : std::nullopt;
}

/// Removes each gate that has at most so many users, all of which can take it in.
void absorbGates(std::vector<Line>& lines, std::size_t mostUsers) {
    // A chain of each value's uses, which are numbered three to a line.
    std::vector<int> firstUse(lines.size(), Listing::none);
    std::vector<int> nextUse(3 * lines.size());
    for (int use = 0; use < std::ssize(nextUse); ++use)
        if (const int input = lines[use / 3].inputs[use % 3]; input != Listing::none)
            nextUse[use] = std::exchange(firstUse[input], use);

    std::vector<std::pair<int, Line>> rewritten;
    std::vector<int> renamed(lines.size());
    std::vector<Line> kept;
    for (int value = 0; value < std::ssize(lines); ++value) {
        rewritten.clear();
        int use = firstUse[value];
        for (; isGate(lines[value]) && use != Listing::none; use = nextUse[use]) {
            const auto line =
                rewritten.size() < mostUsers ? merged(lines, use / 3, value) : std::nullopt;
            if (!line)
                break;
            rewritten.emplace_back(use / 3, *line);
        }
        if (isGate(lines[value]) && use == Listing::none) {
            for (const auto& [user, line] : rewritten)
                lines[user] = line;
            continue;
        }
        renamed[value] = static_cast<int>(kept.size());
        for (int& input : kept.emplace_back(lines[value]).inputs)
            input = input == Listing::none ? input : renamed[input];
    }
    lines = std::move(kept);
}

} // namespace

unsigned applyTernary(unsigned table, const std::array<unsigned, 3>& inputs) {
    const auto choose = [](unsigned selector, unsigned ifSet, unsigned ifClear) {
        return (selector & ifSet) | (~selector & ifClear);
    };
    const auto byLast = [&](int at) {
        return choose(inputs[2], -(table >> (at + 1) & 1), -(table >> at & 1));
    };
    const auto byLastTwo = [&](int at) { return choose(inputs[1], byLast(at + 2), byLast(at)); };
    return choose(inputs[0], byLastTwo(4), byLastTwo(0)) & 0xff;
}

// A gate with one user goes first, as one that fills up several may cost more than it saves.
Listing fused(Listing listing) {
    for (const std::size_t mostUsers : {1, 8, 8})
        absorbGates(listing.lines, mostUsers);
    return listing;
}

} // namespace lifeboat::circuit
