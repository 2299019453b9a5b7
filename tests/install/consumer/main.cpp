#include <lifeboat/grid.h>
#include <lifeboat/printer.h>

int main() {
    lifeboat::Grid grid(3, 4);
    for (int column = 0; column < 3; ++column)
        grid.set(1, column, true);
    grid.step();
    lifeboat::Printer::print(grid);
}
