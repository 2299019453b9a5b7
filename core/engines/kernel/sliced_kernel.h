#pragma once

#include "engines/kernel/kernel.h"

namespace lifeboat {

/// Decides whole vectors of cells at once by their Conditions. The family's routines say what
/// that makes of each state.
class SlicedKernel final : public Kernel {
public:
    using RoutinesByMethod = kernel::Routines (*)(kernel::Method);

    /// For a rule of `Family`, whose folder specialises kernel::routinesOf in its routines.cpp.
    template <class Family>
    static std::shared_ptr<const Kernel> of(const RuleFacts& rule,
                                            [[maybe_unused]] InstructionSet set) {
        RoutinesByMethod routines = kernel::routinesOf<Family, InstructionSet::Portable>;
#ifdef LIFEBOAT_X86
        if (set == InstructionSet::Avx2)
            routines = kernel::routinesOf<Family, InstructionSet::Avx2>;
        if (set == InstructionSet::Avx512)
            routines = kernel::routinesOf<Family, InstructionSet::Avx512>;
#endif
        return std::make_shared<SlicedKernel>(rule, routines);
    }
    SlicedKernel(const RuleFacts& rule, RoutinesByMethod routines);

    void stepRows(const kernel::Rows& rows, Generation start) const override;
    unsigned stepTile(const Word* const* around, Word* target, int count,
                      Generation start) const override;
    void stepPatches(const Word* const* quarters, Word* centre, int count,
                     Generation start) const override;

private:
    kernel::Program program_{};
    kernel::Routines routines_{};
};

} // namespace lifeboat
