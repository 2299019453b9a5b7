#include "engines/kernel/window.h"

#include <utility>

namespace lifeboat::kernel {

void Window::loadTile(const Word* const* around, int planes) {
    for (int y = 0; y < windowSide; ++y) {
        const int fromTop = y - tileMargin + tileSide;
        const Word* const* three = around + fromTop / tileSide * 3;
        for (int p = 0; p < planes; ++p) {
            const int at = p * tileSide + fromTop % tileSide;
            row(p, y) = three[0][at] >> tileSide | three[1][at] | three[2][at] << tileSide;
        }
    }
}

Changes Window::storeTile(Word* target, int planes) {
    std::array<Word, 4> changed{}; // In each quarter of the window's rows.
    for (int p = 0; p < planes; ++p) {
        for (int y = 0; y < tileSide; ++y) {
            const Word cells = row(p, y + tileMargin) & tileBits;
            changed[(y + tileMargin) / quarterSide] |=
                cells ^ std::exchange(target[p * tileSide + y], cells);
        }
    }
    Changes all{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        unsigned columns = 0;
        for (int i = 0; i < tileSide / 8; ++i)
            columns |= (changed[quarter] >> (tileMargin + 8 * i) & 0xff) != 0 ? 1U << i : 0;
        all = {all.firstEight | changesTable.of[quarter][columns].firstEight,
               all.last | changesTable.of[quarter][columns].last};
    }
    return all;
}

} // namespace lifeboat::kernel
