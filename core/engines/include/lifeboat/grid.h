#pragma once

#include <memory>

namespace lifeboat {

/// A board of Conway's Life (B3/S23), with dead edges or joined into a torus. It is bit-packed
/// and double-buffered, and steps with vector instructions and, when large, with threads.
/// One thread at a time may change it.
class Grid {
public:
    /// All cells start dead. Throws std::invalid_argument unless both sizes are at least 1, and
    /// std::length_error if the board would take more than half the memory of the machine or
    /// container.
    Grid(int rows, int cols, bool wrap = false);
    Grid(const Grid& other);
    /// `other` can then only be assigned to or destroyed.
    Grid(Grid&& other) noexcept;
    Grid& operator=(Grid other) noexcept;
    ~Grid();

    int rows() const;
    int cols() const;

    /// Rows and columns count from 0. Both throw std::out_of_range for a cell off the board.
    bool get(int row, int col) const;
    void set(int row, int col, bool alive);

    /// Advances one generation.
    void step();

private:
    struct Cells;
    std::unique_ptr<Cells> cells_;
};

} // namespace lifeboat
