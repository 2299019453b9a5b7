#pragma once

#include "engines/kernel/kernel.h"

#include <span>

namespace lifeboat {

/// A rule of range 1 and one phase, as a look-up on cells of a byte each. Any thread may use it.
class Lookup {
public:
    /// An index into a board.
    using Place = std::uint16_t;

    virtual ~Lookup() = default;
    /// The next states of the cells at `places`, on a board whose rows lie `stride` apart.
    virtual void decide(const State* board, int stride, std::span<const Place> places,
                        State* results) const = 0;

    /// The same for one cell, as RuleDefinition::next asks.
    State next(State self, std::span<const State> neighbours,
               const Neighbourhood& neighbourhood) const;
};

/// Runs a Lookup. A cell costs far more here than in a bit-sliced kernel, so it decides as few as
/// it can: in a tile only those beside a change, and for HashLife only small patches.
class ByteKernel final : public Kernel {
public:
    ByteKernel(int stateCount, std::shared_ptr<const Lookup> lookup)
        : Kernel(stateCount), lookup_(std::move(lookup)) {}

    PatchLayout patchLayout() const override { return PatchLayout::Bytes; }
    void stepRows(const kernel::Rows& rows, Generation start) const override;
    void stepTiles(const kernel::Visits& visits, Generation start) const override;
    void stepPatches(std::span<const kernel::Square> squares, int count,
                     Generation start) const override;

private:
    void stepStrip(const kernel::Rows& rows, std::ptrdiff_t first, int height) const;
    kernel::Changes stepTile(const kernel::Visit& visit, int count) const;
    void stepSquare(const kernel::Square& square, int count) const;

    std::shared_ptr<const Lookup> lookup_;
};

} // namespace lifeboat
