#pragma once

#include "engines/kernel/program.h"
#include "rules/rule.h"

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace lifeboat {

using kernel::InstructionSet;
using kernel::Word;

/// Those that this machine has, the fastest last.
std::vector<InstructionSet> instructionSets();
/// For tests and benchmarks: makes kernelFor() use one of instructionSets() from now on.
void useInstructionSet(InstructionSet set);
InstructionSet chosenInstructionSet();

/// The bits in a state, for a rule with this many. Plane p of any layout holds bit p of each cell.
int planesFor(int stateCount);

/// How the patches, which are HashLife's smallest squares, hold their cells.
enum class PatchLayout {
    Planes, ///< 32×32, as program.h says.
    Bytes,  ///< 4×4, a byte each in reading order.
};
constexpr int bytePatchSide = 4;

/// Steps a rule of range 1 in the three layouts of the fast engines. `start` is the generation
/// that the given cells are at. Any thread may use it.
class Kernel {
public:
    explicit Kernel(int stateCount) : planes_(planesFor(stateCount)) {}
    virtual ~Kernel() = default;

    int planes() const { return planes_; }
    virtual PatchLayout patchLayout() const { return PatchLayout::Planes; }

    /// One generation of part of a flat board.
    virtual void stepRows(const kernel::Rows& rows, Generation start) const = 0;
    virtual void stepTiles(const kernel::Visits& visits, Generation start) const = 0;
    /// For 0 generations, or a power of two up to half a patch's side.
    virtual void stepPatches(std::span<const kernel::Square> squares, int count,
                             Generation start) const = 0;

private:
    int planes_;
};

/// What a RuleDefinition also implements if it has a kernel of its own.
class KernelSource {
public:
    virtual ~KernelSource() = default;
    /// Makes it once, though several threads ask.
    std::shared_ptr<const Kernel> kernel(InstructionSet set) const;

private:
    virtual std::shared_ptr<const Kernel> makeKernel(InstructionSet set) const = 0;

    mutable std::mutex making_;
    mutable std::array<std::shared_ptr<const Kernel>, 3> kernels_;
};

/// The rule's own kernel, or else one that asks Rule::next about each cell.
std::shared_ptr<const Kernel> kernelFor(const Rule& rule);

} // namespace lifeboat
