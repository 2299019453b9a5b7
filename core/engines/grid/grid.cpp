#include "engines/grid/board.h"

#include <lifeboat/grid.h>

namespace lifeboat {

struct Grid::Cells {
    explicit Cells(const Topology& world) try : board(Rule(), world, 0) {
    } catch (const OutOfMemory& error) {
        throw std::length_error(error.what());
    }

    void check(int row, int col) const {
        const Topology& world = board.topology();
        if (row < 0 || row >= world.height || col < 0 || col >= world.width)
            throw std::out_of_range("row " + std::to_string(row) + ", column " +
                                    std::to_string(col) + " is off the grid");
    }

    Board board;
};

Grid::Grid(int rows, int cols, bool wrap) {
    if (rows < 1 || cols < 1)
        throw std::invalid_argument("a grid needs at least one row and one column");
    cells_ =
        std::make_unique<Cells>(wrap ? Topology::torus(cols, rows) : Topology::box(cols, rows));
}

Grid::Grid(const Grid& other) : cells_(std::make_unique<Cells>(other.cells_->board.topology())) {
    const Board& source = other.cells_->board;
    for (int row = 0; row < rows(); ++row)
        std::copy_n(source.row(0, row), source.wordsPerRow(), cells_->board.editRow(0, row));
}

Grid::Grid(Grid&& other) noexcept = default;
Grid::~Grid() = default;

Grid& Grid::operator=(Grid other) noexcept {
    cells_.swap(other.cells_);
    return *this;
}

int Grid::rows() const {
    return static_cast<int>(cells_->board.topology().height);
}

int Grid::cols() const {
    return static_cast<int>(cells_->board.topology().width);
}

bool Grid::get(int row, int col) const {
    cells_->check(row, col);
    return (cells_->board.row(0, row)[col / 64] >> (col % 64) & 1) != 0;
}

void Grid::set(int row, int col, bool alive) {
    cells_->check(row, col);
    Word& word = cells_->board.editRow(0, row)[col / 64];
    const Word bit = Word{1} << (col % 64);
    word = alive ? word | bit : word & ~bit;
}

void Grid::step() {
    cells_->board.step(1, 0);
}

} // namespace lifeboat
