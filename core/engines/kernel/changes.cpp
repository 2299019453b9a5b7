#include "engines/kernel/program.h"
#include "rules/neighbourhood.h"

namespace lifeboat::kernel {
namespace {

/// Adds a change at this place in a window to the Stir of each window that it lies in.
constexpr void addChange(Changes& changes, int x, int y) {
    for (int direction = 0; direction < 9; ++direction) {
        const Coord thereX = x - offsetInBlock(direction).x * tileSide;
        const Coord thereY = y - offsetInBlock(direction).y * tileSide;
        if (thereX < 0 || thereX >= windowSide || thereY < 0 || thereY >= windowSide)
            continue;
        const Word stir = Word{1} << thereY / quarterSide | Word{0x10} << thereX / quarterSide;
        (direction < 8 ? changes.firstEight : changes.last) |= stir << direction % 8 * 8;
        changes.last |= Word{1} << (stirredShift + direction);
    }
}

} // namespace

constinit const ChangesTable changesTable = [] {
    ChangesTable table{};
    for (int quarter = 0; quarter < 4; ++quarter)
        for (unsigned columns = 0; columns < 1U << tileSide / 8; ++columns)
            for (int i = 0; i < tileSide / 8; ++i)
                if ((columns >> i & 1) != 0)
                    addChange(table.of[quarter][columns], tileMargin + 8 * i,
                              quarter * quarterSide);
    return table;
}();

} // namespace lifeboat::kernel
