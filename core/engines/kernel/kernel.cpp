#include "engines/kernel/kernel.h"

#include "engines/kernel/generic_kernel.h"

#include <atomic>
#include <bit>

namespace lifeboat {
namespace {

std::atomic<InstructionSet>& chosenSet() {
    static std::atomic<InstructionSet> set = instructionSets().back();
    return set;
}

} // namespace

std::vector<InstructionSet> instructionSets() {
    std::vector<InstructionSet> sets{InstructionSet::Portable};
#ifdef LIFEBOAT_X86
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2"))
        sets.push_back(InstructionSet::Avx2);
    if (__builtin_cpu_supports("avx512f"))
        sets.push_back(InstructionSet::Avx512);
#endif
    return sets;
}

void useInstructionSet(InstructionSet set) {
    chosenSet() = set;
}

InstructionSet chosenInstructionSet() {
    return chosenSet();
}

int planesFor(int stateCount) {
    return static_cast<int>(std::bit_width(unsigned(stateCount - 1)));
}

std::shared_ptr<const Kernel> KernelSource::kernel(InstructionSet set) const {
    const std::lock_guard lock(making_);
    std::shared_ptr<const Kernel>& made = kernels_[static_cast<int>(set)];
    return made ? made : made = makeKernel(set);
}

// A circuit takes a millisecond or two to compile, and a script may read one rule over and over.
std::shared_ptr<const Kernel> kernelFor(const Rule& rule) {
    const auto* source = dynamic_cast<const KernelSource*>(&rule.definition());
    if (!source)
        return std::make_shared<GenericKernel>(rule);
    struct Compiled {
        Rule rule;
        InstructionSet set{};
        std::shared_ptr<const Kernel> kernel;
    };
    thread_local std::array<Compiled, 2> latest; // Life, and the last other rule.
    Compiled& kept = latest[rule == Rule() ? 0 : 1];
    const InstructionSet set = chosenSet();
    if (!kept.kernel || kept.rule != rule || kept.set != set)
        kept = {rule, set, source->kernel(set)};
    return kept.kernel;
}

} // namespace lifeboat
