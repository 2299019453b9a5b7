#pragma once

#include <string_view>

namespace lifeboat {

// Hensel's notation gives a letter to each way of arranging some of the eight neighbours, counting
// turned and mirrored ones as the same. Any thread may call these.

/// The letters for this many neighbours, in alphabetical order. 0 and 8 have none.
std::string_view henselLetters(int neighbours);

/// The letter for the neighbours in a BlockTable index, or 0 where there is none.
char henselLetter(unsigned block);

} // namespace lifeboat
