#include "rules/map_notation.h"

#include "base/ascii.h"
#include "base/error.h"

namespace lifeboat {
namespace {

constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::size_t mapLength(const Neighbourhood& neighbourhood) {
    const std::size_t entries = std::size_t{2} << neighbourhood.size();
    return (entries + 5) / 6;
}

/// A map leaves out the cells of the block that are not neighbours.
std::size_t mapEntry(unsigned block, const Neighbourhood& neighbourhood, int states) {
    std::size_t entry = 0;
    for (unsigned bit = 256; bit != 0; bit /= 2) {
        if (bit & (neighbourhood.blockBits() | centreBit))
            entry = entry * 2 + (block & bit ? 1 : 0);
    }
    // Golly lists the rows of a hexagon from the bottom up, but only in a rule of two states.
    if (neighbourhood.lattice() == Lattice::Hexagonal && states == 2)
        return (entry & 0b00'111'00) | entry >> 5 | (entry & 0b11) << 5;
    return entry;
}

Conditions decodeMap(std::string_view digits, const Neighbourhood& neighbourhood, int states) {
    if (const auto bad = digits.find_first_not_of(base64); bad != std::string_view::npos)
        throw Error(quotedCharacter(digits, bad) + " cannot stand in a MAP rule");
    BlockTable table;
    for (unsigned block = 0; block < table.size(); ++block) {
        const std::size_t entry = mapEntry(block, neighbourhood, states);
        table[block] = (base64.find(digits[entry / 6]) >> (5 - entry % 6)) & 1;
    }
    return {table, neighbourhood, states};
}

} // namespace

Conditions parseMapNotation(std::string_view text) {
    // Base64 has slashes of its own, so only the length tells where the table ends.
    for (const Neighbourhood& neighbourhood :
         {Neighbourhood::moore(), Neighbourhood::hexagonal(), Neighbourhood::vonNeumann()}) {
        const std::size_t length = mapLength(neighbourhood);
        if (text.size() < length)
            continue;
        std::string_view rest = text.substr(length);
        skipPrefix(rest, "==");
        const auto states = skipPrefix(rest, "/") ? takeNumber(rest, 257) : 2;
        if (states && rest.empty())
            return decodeMap(text.substr(0, length), neighbourhood, static_cast<int>(*states));
    }
    throw Error("MAP needs 86 characters (22 for a hexagonal rule, 6 for von Neumann), not " +
                std::to_string(text.size()));
}

std::string mapNotation(const Conditions& conditions) {
    std::string text(mapLength(conditions.neighbourhood), 0);
    for (unsigned block = 0; block < conditions.table.size(); ++block) {
        const std::size_t entry = mapEntry(block, conditions.neighbourhood, conditions.states);
        if (conditions.table[block])
            text[entry / 6] |= 32 >> (entry % 6);
    }
    for (char& digit : text)
        digit = base64[digit];
    return text;
}

} // namespace lifeboat
