#include "engines/kernel/generic_kernel.h"

#include <bit>

namespace lifeboat {

void GenericKernel::stepWord(const kernel::Rows& rows, std::ptrdiff_t at, Generation start) const {
    // For each plane and each place in the 3×3 block, what all 64 cells see there.
    std::array<std::array<Word, 9>, kernel::maxPlanes> seen;
    Word occupied = 0;
    for (int p = 0; p < planes(); ++p) {
        for (const int y : {-1, 0, 1}) {
            const Word* line = rows.source + at + p * rows.planeStride + y * rows.rowStride;
            occupied |= seen[p][blockIndex({-1, y})] = line[0] << 1 | line[-1] >> 63;
            occupied |= seen[p][blockIndex({0, y})] = line[0];
            occupied |= seen[p][blockIndex({1, y})] = line[0] >> 1 | line[1] << 63;
        }
    }
    std::array<Word, kernel::maxPlanes> next{};
    for (; occupied != 0; occupied &= occupied - 1) {
        const int x = std::countr_zero(occupied);
        std::array<State, 9> block{};
        for (int p = 0; p < planes(); ++p)
            for (int i = 0; i < 9; ++i)
                block[i] |= (seen[p][i] >> x & 1) << p;
        const Word state = rule_.next(block, start);
        for (int p = 0; p < planes(); ++p)
            next[p] |= (state >> p & 1) << x;
    }
    for (int p = 0; p < planes(); ++p)
        rows.target[at + p * rows.planeStride] = next[p];
}

void GenericKernel::stepRows(const kernel::Rows& rows, Generation start) const {
    for (std::ptrdiff_t y = 0; y < rows.count; ++y)
        for (std::ptrdiff_t x = 0; x < rows.words; ++x)
            stepWord(rows, y * rows.rowStride + x, start);
}

// Each generation spoils one more ring of the window, which the callers leave out.
void GenericKernel::run(Window& window, int count, Generation start) const {
    for (int age = 0; age < count; ++age) {
        Window before = window;
        stepRows({.source = &before.row(0, 0),
                  .target = &window.row(0, 0),
                  .rowStride = Window::rowStride,
                  .planeStride = Window::planeStride,
                  .words = 1,
                  .count = kernel::windowSide},
                 start + age);
    }
}

void GenericKernel::stepTiles(const kernel::Visits& visits, Generation start) const {
    for (kernel::Visit& visit : std::span(visits.first, visits.count)) {
        Window window;
        window.loadTile(visit.around, planes());
        run(window, visits.generations, start);
        visit.changes = window.storeTile(visit.target, planes());
    }
}

void GenericKernel::stepPatches(std::span<const kernel::Square> squares, int count,
                                Generation start) const {
    for (const kernel::Square& square : squares)
        stepSquare(square, count, start);
}

void GenericKernel::stepSquare(const kernel::Square& square, int count, Generation start) const {
    using kernel::patchSide, kernel::patchWords;
    constexpr Word lowHalf = 0xffffffff;
    Window window;
    for (int p = 0; p < planes(); ++p) {
        for (int y = 0; y < kernel::windowSide; ++y) {
            const auto rowOf = [&](int east) {
                const Word both =
                    square.quarters[y / patchSide * 2 + east][p * patchWords + y % patchWords];
                return y % patchSide < patchWords ? both & lowHalf : both >> patchSide;
            };
            window.row(p, y) = rowOf(0) | rowOf(1) << patchSide;
        }
    }
    run(window, count, start);

    constexpr int margin = patchSide / 2;
    for (int p = 0; p < planes(); ++p) {
        const auto middleOf = [&](int y) { return window.row(p, margin + y) >> margin & lowHalf; };
        for (int y = 0; y < patchWords; ++y)
            square.centre[p * patchWords + y] = middleOf(y) | middleOf(patchWords + y) << patchSide;
    }
}

} // namespace lifeboat
