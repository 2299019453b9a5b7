#include "rules/hensel.h"

#include "rules/neighbourhood.h"

#include <array>
#include <bit>

namespace lifeboat {
namespace {

struct Arrangement {
    char letter;
    unsigned block; ///< Three rows of three cells.
};

/// For one to four neighbours. More than four take the letter of their gaps.
constexpr Arrangement arrangements[] = {
    {'c', 0b000'000'001}, {'e', 0b000'000'010}, {'a', 0b000'000'011}, {'c', 0b000'000'101},
    {'e', 0b000'001'010}, {'i', 0b000'101'000}, {'k', 0b000'100'001}, {'n', 0b001'000'100},
    {'a', 0b000'001'011}, {'c', 0b001'000'101}, {'e', 0b000'101'010}, {'i', 0b000'000'111},
    {'j', 0b000'001'110}, {'k', 0b001'100'010}, {'n', 0b000'001'101}, {'q', 0b001'000'110},
    {'r', 0b000'101'001}, {'y', 0b001'100'001}, {'a', 0b000'001'111}, {'c', 0b101'000'101},
    {'e', 0b010'101'010}, {'i', 0b000'101'101}, {'j', 0b001'101'010}, {'k', 0b001'100'011},
    {'n', 0b001'000'111}, {'q', 0b001'100'110}, {'r', 0b000'101'011}, {'t', 0b001'101'001},
    {'w', 0b001'001'110}, {'y', 0b001'100'101}, {'z', 0b001'101'100},
};

std::array<char, 512> lettersByBlock() {
    std::array<char, 512> letters{};
    for (const auto [letter, example] : arrangements) {
        for (const Isometry symmetry : symmetriesOf(Lattice::Square)) {
            const unsigned block = turnedBlock(example, symmetry, Neighbourhood::moore());
            letters[block] = letter;
            if (std::popcount(block) < 4)
                letters[block ^ Neighbourhood::moore().blockBits()] = letter;
        }
    }
    return letters;
}

} // namespace

std::string_view henselLetters(int neighbours) {
    constexpr std::string_view letters[] = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    return letters[std::min(neighbours, 8 - neighbours)];
}

char henselLetter(unsigned block) {
    static const std::array<char, 512> letters = lettersByBlock();
    return letters[block & ~centreBit];
}

} // namespace lifeboat
