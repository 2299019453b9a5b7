#pragma once

#include "engines/kernel/kernel.h"

namespace lifeboat {

/// Who lives after an even generation, and after an odd one.
using PhaseTables = std::array<BlockTable, 2>;

/// Decides whole vectors of cells at once by their Conditions. The family's routines say what
/// that makes of each state.
class SlicedKernel final : public Kernel {
public:
    using RoutinesBySet = std::array<kernel::Routines (*)(kernel::Method), 3>;

    /// For a rule of `Family`, whose folder specialises kernel::routinesOf in its routines.cpp.
    template <class Family>
    static std::shared_ptr<const Kernel> of(const RuleFacts& rule, InstructionSet set) {
        return of<Family>(rule, rule.conditions->storedTables(), set);
    }
    /// Likewise with tables in place of the rule's conditions.
    template <class Family>
    static std::shared_ptr<const Kernel> of(const RuleFacts& rule, const PhaseTables& tables,
                                            InstructionSet set) {
        RoutinesBySet routines{kernel::routinesOf<Family, InstructionSet::Portable>};
#ifdef LIFEBOAT_X86
        routines[1] = kernel::routinesOf<Family, InstructionSet::Avx2>;
        routines[2] = kernel::routinesOf<Family, InstructionSet::Avx512>;
#endif
        return std::make_shared<SlicedKernel>(rule, tables, set, routines);
    }
    SlicedKernel(const RuleFacts& rule, const PhaseTables& tables, InstructionSet set,
                 const RoutinesBySet& routines);

    void stepRows(const kernel::Rows& rows, Generation start) const override;
    void stepTiles(const kernel::Visits& visits, Generation start) const override;
    void stepPatches(std::span<const kernel::Square> squares, int count,
                     Generation start) const override;

private:
    /// False if machine code is wanted and cannot be had.
    bool compile(const PhaseTables& tables, InstructionSet set);

    kernel::Program program_{};
    std::array<std::shared_ptr<const void>, 2> storage_; ///< What its logic points into.
    kernel::Routines routines_{};
};

} // namespace lifeboat
