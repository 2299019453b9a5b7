#pragma once

#include "engines/kernel/program.h"
#include "rules/rule.h"

#include <memory>
#include <vector>

namespace lifeboat {

using kernel::Word;

enum class InstructionSet { Portable, Avx2, Avx512 };

/// Those that this machine has, the fastest last.
std::vector<InstructionSet> instructionSets();
/// For tests and benchmarks: makes every Kernel built from now on use one of instructionSets().
void useInstructionSet(InstructionSet set);

/// A rule compiled for this machine: the bit-sliced stepping that the fast engines share.
/// `start` is the generation that the given cells are at. Any thread may use it.
class Kernel {
public:
    explicit Kernel(const Rule& rule = {});

    /// The bits in a state.
    int planes() const { return program_->planes; }

    /// One generation of part of a flat board.
    void stepRows(const kernel::Rows& rows, Generation start) const {
        routines_->stepRows(*program_, rows, static_cast<int>(start & 1));
    }
    /// Up to tileMargin generations of the middle one of 3×3 tiles, given in reading order. Bit i
    /// of the result is set if `target` changed within the window of tile i.
    unsigned stepTile(const Word* const* around, Word* target, int count, Generation start) const {
        return routines_->stepTile(*program_, around, target, count, static_cast<int>(start & 1));
    }
    /// The patch at the centre of four, from 0 to 16 generations on.
    void stepPatches(const Word* const* quarters, Word* centre, int count, Generation start) const {
        routines_->stepPatches(*program_, quarters, centre, count, static_cast<int>(start & 1));
    }

private:
    std::shared_ptr<const kernel::Program> program_;
    const kernel::Routines* routines_;
};

} // namespace lifeboat
