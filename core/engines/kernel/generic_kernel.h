#pragma once

#include "engines/kernel/kernel.h"
#include "engines/kernel/window.h"

namespace lifeboat {

/// Runs any rule of range 1, by asking Rule::next about each cell that is not in empty space.
class GenericKernel final : public Kernel {
public:
    explicit GenericKernel(const Rule& rule) : Kernel(rule.stateCount()), rule_(rule) {}

    void stepRows(const kernel::Rows& rows, Generation start) const override;
    void stepTiles(const kernel::Visits& visits, Generation start) const override;
    void stepPatches(std::span<const kernel::Square> squares, int count,
                     Generation start) const override;

private:
    using Window = kernel::Window;

    void stepWord(const kernel::Rows& rows, std::ptrdiff_t at, Generation start) const;
    void run(Window& window, int count, Generation start) const;
    void stepSquare(const kernel::Square& square, int count, Generation start) const;

    Rule rule_;
};

} // namespace lifeboat
