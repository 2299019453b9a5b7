#include "core/engines/random_worlds.h"
#include "engines/kernel/kernel.h"
#include "support/test_support.h"

#include <lifeboat/grid.h>
#include <lifeboat/printer.h>

#include <sstream>

namespace lifeboat {

class GridTest : public QObject {
    Q_OBJECT

    static std::string printed(const Grid& grid) {
        std::ostringstream out;
        Printer::print(grid, out);
        return out.str();
    }

    static void checkSize(RandomWorlds& random, int rows, int cols, bool wrap) {
        const Topology world = wrap ? Topology::torus(cols, rows) : Topology::box(cols, rows);
        const Point corner = world.bounds().topLeft();
        const Pattern soup = random.soup(world.bounds(), {});
        Grid grid(rows, cols, wrap);
        for (const Cell& cell : soup.cells())
            grid.set(int(cell.position.y - corner.y), int(cell.position.x - corner.x), true);
        grid.step();
        grid.step();
        PatternBuilder found;
        for (int row = 0; row < rows; ++row)
            for (int col = 0; col < cols; ++col)
                found.add(corner + Point{col, row}, grid.get(row, col) ? 1 : 0);
        QCOMPARE(found.build(), runOn("immutable", {soup, {}, world}, 2));
    }

private slots:
    void cleanup() { useInstructionSet(instructionSets().back()); }

    void isRightAtEverySizeOnEveryPath() {
        RandomWorlds random(1);
        for (const InstructionSet set : instructionSets()) {
            useInstructionSet(set);
            for (const int rows : {1, 2, 3, 9})
                for (const int cols : {1, 2, 3, 63, 64, 65, 128, 257, 511, 512, 513})
                    for (const bool wrap : {false, true})
                        checkSize(random, rows, cols, wrap);
        }
    }

    void refusesBadSizesAndIndices() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Grid(0, 5));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Grid(5, -1));
        QVERIFY_THROWS_EXCEPTION(std::length_error, Grid(INT_MAX, INT_MAX));
        Grid grid(2, 3);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, grid.get(2, 0));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, grid.get(-1, 0));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, grid.set(0, 3, true));
    }

    void copiesAreIndependent() {
        Grid grid(4, 5, true);
        for (const int col : {4, 0, 1})
            grid.set(0, col, true);
        Grid copy = grid;
        copy.step();
        QCOMPARE(printed(grid), "##..#\n.....\n.....\n.....\n");
        QCOMPARE(printed(copy), "#....\n#....\n.....\n#....\n");
    }

    void printsWithChosenCharacters() {
        Grid grid(1, 3);
        grid.set(0, 1, true);
        std::ostringstream out;
        Printer::print(out, grid, 'O', ' ');
        QCOMPARE(out.str(), " O \n");
    }
};

LIFEBOAT_TEST(GridTest)

} // namespace lifeboat

#include "grid_test.moc"
