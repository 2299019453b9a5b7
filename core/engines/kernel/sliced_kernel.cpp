#include "engines/kernel/sliced_kernel.h"

#include "engines/circuit/machine_code.h"

namespace lifeboat {
namespace {

circuit::Runnable interpreted(const circuit::Circuit& circuit) {
    const auto gates = std::make_shared<std::vector<kernel::Gate>>(placedGates(circuit));
    return {{gates->data(), static_cast<int>(gates->size()), nullptr, {}}, gates};
}

} // namespace

SlicedKernel::SlicedKernel(const RuleFacts& rule, const PhaseTables& tables, InstructionSet set,
                           const RoutinesBySet& routines)
    : Kernel(static_cast<int>(rule.states.size())) {
    for (const Point offset : rule.neighbourhood.offsets())
        program_.sees[offset.y + 1][offset.x + 1] = true;
    program_.planes = planes();
    program_.stateCount = static_cast<int>(rule.states.size());
    const bool isLife = tables == Rule().conditions()->storedTables();
    if (!isLife && !compile(tables, set))
        compile(tables, set = InstructionSet::Portable);
    routines_ =
        routines[static_cast<int>(set)](isLife ? kernel::Method::Life : kernel::Method::Circuit);
}

bool SlicedKernel::compile(const PhaseTables& tables, InstructionSet set) {
    std::optional<circuit::Runnable> runnable;
    for (const int phase : {0, 1}) {
        if (phase == 0 || tables[1] != tables[0]) {
            const circuit::Circuit gates = circuit::circuitOf(tables[phase]);
            runnable =
                set == InstructionSet::Portable ? interpreted(gates) : machineCodeOf(gates, set);
        }
        if (!runnable)
            return false;
        program_.logic[phase] = runnable->logic;
        storage_[phase] = runnable->storage;
    }
    return true;
}

void SlicedKernel::stepRows(const kernel::Rows& rows, Generation start) const {
    routines_.stepRows(program_, rows, static_cast<int>(start & 1));
}

void SlicedKernel::stepTiles(const kernel::Visits& visits, Generation start) const {
    routines_.stepTiles(program_, visits, static_cast<int>(start & 1));
}

void SlicedKernel::stepPatches(std::span<const kernel::Square> squares, int count,
                               Generation start) const {
    routines_.stepPatches(program_, squares.data(), static_cast<int>(squares.size()), count,
                          static_cast<int>(start & 1));
}

} // namespace lifeboat
