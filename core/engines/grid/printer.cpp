#include <lifeboat/printer.h>

#include <iostream>
#include <string>

namespace lifeboat {

void Printer::print(const Grid& grid, char live, char dead) {
    print(grid, std::cout, live, dead);
}

void Printer::print(std::ostream& out, const Grid& grid, char live, char dead) {
    print(grid, out, live, dead);
}

void Printer::print(const Grid& grid, std::ostream& out, char live, char dead) {
    std::string line(static_cast<std::size_t>(grid.cols()) + 1, '\n');
    for (int row = 0; row < grid.rows(); ++row) {
        for (int col = 0; col < grid.cols(); ++col)
            line[col] = grid.get(row, col) ? live : dead;
        out << line;
    }
}

} // namespace lifeboat
