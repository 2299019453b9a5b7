#pragma once

#include <lifeboat/grid.h>

#include <iosfwd>

namespace lifeboat {

/// Writes a Grid as text: a line for each row and a character for each cell.
class Printer {
public:
    /// To standard output.
    static void print(const Grid& grid, char live = '#', char dead = '.');
    static void print(const Grid& grid, std::ostream& out, char live = '#', char dead = '.');
    static void print(std::ostream& out, const Grid& grid, char live = '#', char dead = '.');
};

} // namespace lifeboat
