#include "engines/kernel/kernel.h"

#include "engines/kernel/circuit.h"

#include <atomic>
#include <bit>

namespace lifeboat {
namespace {

const kernel::Routines* routinesOf([[maybe_unused]] InstructionSet set) {
#ifdef LIFEBOAT_X86
    if (set != InstructionSet::Portable)
        return set == InstructionSet::Avx2 ? &kernel::avx2Routines : &kernel::avx512Routines;
#endif
    return &kernel::portableRoutines;
}

std::atomic<InstructionSet>& chosenSet() {
    static std::atomic<InstructionSet> set = instructionSets().back();
    return set;
}

kernel::Family kernelFamily(const Rule& rule) {
    switch (rule.family()) {
    case Rule::Family::Generations:
        return kernel::Family::Generations;
    case Rule::Family::History:
        return kernel::Family::History;
    case Rule::Family::TwoState:
        break;
    }
    return kernel::Family::TwoState;
}

kernel::Program compileProgram(const Rule& rule) {
    kernel::Program program{};
    program.family = kernelFamily(rule);
    program.stateCount = rule.stateCount();
    program.planes = static_cast<int>(std::bit_width(unsigned(rule.stateCount() - 1)));
    if (rule.neighbourhood() != Neighbourhood::Moore || !rule.counts())
        program.method = kernel::Method::Circuit;
    else if (rule.alternates() || rule.table(0) != Rule().table(0))
        program.method = kernel::Method::Totals;
    for (const int parity : {0, 1}) {
        kernel::Verdict& verdict = program.verdicts[parity];
        if (program.method == kernel::Method::Circuit) {
            verdict.circuit = parity == 0 || rule.alternates()
                                  ? kernel::compileCircuit(rule.table(parity))
                                  : program.verdicts[0].circuit;
            continue;
        }
        const Rule::Counts counts = *rule.tableCounts(parity);
        for (int neighbours = 0; neighbours <= 8; ++neighbours) {
            verdict.byTotal[0][neighbours] = -Word{counts.birth >> neighbours & 1};
            verdict.byTotal[1][neighbours + 1] = -Word{counts.survival >> neighbours & 1};
        }
    }
    return program;
}

// A circuit takes milliseconds to compile, and analysis makes engines by the thousand.
std::shared_ptr<const kernel::Program> programOf(const Rule& rule) {
    struct Compiled {
        Rule rule;
        std::shared_ptr<const kernel::Program> program;
    };
    thread_local std::array<Compiled, 2> latest; // Life, and the last other rule.
    Compiled& kept = latest[rule == Rule() ? 0 : 1];
    if (!kept.program || kept.rule != rule)
        kept = {rule, std::make_shared<const kernel::Program>(compileProgram(rule))};
    return kept.program;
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

Kernel::Kernel(const Rule& rule) : program_(programOf(rule)), routines_(routinesOf(chosenSet())) {}

} // namespace lifeboat
