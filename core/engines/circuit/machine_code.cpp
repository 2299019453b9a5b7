#include "engines/circuit/machine_code.h"

#ifdef LIFEBOAT_X86

#include "engines/circuit/fuse.h"

#define XBYAK_NO_OP_NAMES
#include <xbyak/xbyak.h>

#include <algorithm>

namespace lifeboat::circuit {
namespace {

/// Writes one kernel::Code. When registers run out, the value that is needed
/// last goes to the stack, and instructions read it from there.
class FunctionWriter {
public:
    FunctionWriter(Xbyak::CodeGenerator& code, const Listing& listing, int lanes, bool narrow)
        : code_(code), lines_(listing.lines), wide_(lanes == 8), narrowRows_(narrow),
          holders_(wide_ ? 32 : 16, none), values_(lines_.size()), usesAfter_(lines_.size()) {
        for (int i = static_cast<int>(lines_.size()) - 1; i >= 0; --i) {
            const auto& inputs = lines_[i].inputs;
            for (const int k : {0, 1, 2})
                usesAfter_[i][k] = inputs[k] == none ? never : values_[inputs[k]].nextUse;
            for (const int input : inputs)
                if (input != none)
                    values_[input].nextUse = i;
        }
    }

    kernel::Code write() {
        using namespace Xbyak::util;
        code_.align(64);
        const auto entry = code_.getCurr<kernel::Code>();
        code_.push(rbp);
        code_.mov(rbp, rsp);
        code_.sub(rsp, 1 << 20);
        const std::size_t frameSizeAt = code_.getSize() - 4;
        code_.and_(rsp, -64);
        Xbyak::Label end;
        for (int i = 0; i < std::ssize(lines_); ++i) {
            writeLine(i);
            if (const int rows = lines_[i].place + 1;
                lines_[i].kind == Kind::Write && rows % (wide_ ? 2 : 4) == 0) {
                code_.cmp(edx, rows);
                code_.jle(end, Xbyak::CodeGenerator::T_NEAR);
            }
        }
        code_.L(end);
        code_.leave();
        code_.ret();
        code_.rewrite(frameSizeAt, slotCount_ * bytes(), 4);
        return entry;
    }

private:
    using Kind = Listing::Kind;
    static constexpr int none = Listing::none;
    static constexpr int never = INT_MAX;

    struct Value {
        int reg = none;
        int slot = none;
        int nextUse = never;
    };

    int bytes() const { return wide_ ? 64 : 32; }
    Xbyak::Xmm vector(int reg) const {
        return {wide_ ? Xbyak::Operand::ZMM : Xbyak::Operand::YMM, reg};
    }
    Xbyak::Address home(int value) const {
        using namespace Xbyak::util;
        return lines_[value].kind == Kind::Read ? ptr[rdi + lines_[value].place * bytes()]
                                                : ptr[rsp + values_[value].slot * bytes()];
    }

    void spill(int value) {
        Value& spilt = values_[value];
        if (spilt.slot == none && lines_[value].kind != Kind::Read) {
            if (spareSlots_.empty())
                spareSlots_.push_back(slotCount_++);
            spilt.slot = spareSlots_.back();
            spareSlots_.pop_back();
            code_.vmovaps(home(value), vector(spilt.reg));
        }
        spilt.reg = none;
    }

    int takeRegister(int value) {
        auto holder = std::ranges::find(holders_, none);
        if (holder == holders_.end()) {
            holder = std::ranges::max_element(holders_, {},
                                              [&](int held) { return values_[held].nextUse; });
            spill(*holder);
        }
        *holder = value;
        return values_[value].reg = static_cast<int>(holder - holders_.begin());
    }

    Xbyak::Xmm inRegister(int value) {
        if (values_[value].reg == none)
            code_.vmovaps(vector(takeRegister(value)), home(value));
        return vector(values_[value].reg);
    }

    /// Frees the registers of the inputs that this line is the last to use.
    void passInputs(int index) {
        for (const int k : {0, 1, 2}) {
            if (lines_[index].inputs[k] == none)
                continue;
            Value& used = values_[lines_[index].inputs[k]];
            used.nextUse = usesAfter_[index][k];
            if (used.nextUse == never && used.reg != none)
                holders_[std::exchange(used.reg, none)] = none;
        }
    }

    void writeLine(int index) {
        if (lines_[index].kind == Kind::Ternary)
            writeTernary(index);
        else if (lines_[index].kind != Kind::Read)
            writePlain(index);
        // Not before the line is written: the register for its result may spill into a slot.
        for (const int value : lines_[index].inputs)
            if (value != none && values_[value].nextUse == never && values_[value].slot != none)
                spareSlots_.push_back(std::exchange(values_[value].slot, none));
    }

    void writePlain(int index) {
        const auto [kind, inputs, place] = lines_[index];
        auto [a, b, unused] = inputs;
        // Only the second input can come straight from memory.
        if (kind < Kind::AndNot && values_[a].reg == none)
            std::swap(a, b);
        const Xbyak::Xmm first = a != none ? inRegister(a) : vector(0);
        const int second = b != none ? values_[b].reg : none;
        passInputs(index);
        if (kind == Kind::Write)
            code_.vmovaps(Xbyak::util::ptr[Xbyak::util::rsi + place * bytes()], first);
        else if (b != none && second == none)
            writeOp(kind, vector(takeRegister(index)), first, home(b));
        else
            writeOp(kind, vector(takeRegister(index)), first, b != none ? vector(second) : first);
    }

    // The instruction writes over its first input, and only its last can come from memory.
    void writeTernary(int index) {
        const auto& inputs = lines_[index].inputs;
        const auto rank = [&](int k) {
            if (inputs[k] == none)
                return 3;
            return values_[inputs[k]].reg == none ? 2 : usesAfter_[index][k] == never ? 0 : 1;
        };
        std::array order{0, 1, 2};
        std::ranges::sort(order, {}, rank);
        std::array<unsigned, 3> moved{};
        for (const int k : {0, 1, 2})
            moved[order[k]] = ternaryInputs[k];
        const auto table = static_cast<std::uint8_t>(applyTernary(lines_[index].place, moved));

        const int first = inputs[order[0]];
        const int second = inputs[order[1]] != none ? inputs[order[1]] : first;
        const int third = inputs[order[2]] != none ? inputs[order[2]] : second;
        const bool overwrites = rank(order[0]) == 0;
        const Xbyak::Xmm middle = inRegister(second);
        const int reg = overwrites ? values_[first].reg : takeRegister(index);
        const auto withOperand = [&](int value, const auto& write) {
            values_[value].reg != none ? write(vector(values_[value].reg)) : write(home(value));
        };
        if (!overwrites)
            withOperand(first, [&](const auto& from) { code_.vmovaps(vector(reg), from); });
        withOperand(third,
                    [&](const auto& last) { code_.vpternlogq(vector(reg), middle, last, table); });
        passInputs(index);
        holders_[values_[index].reg = reg] = index;
    }

    void writeOp(Kind kind, const Xbyak::Xmm& to, const Xbyak::Xmm& a, const Xbyak::Operand& b) {
        switch (kind) {
        case Kind::And:
            return wide_ ? code_.vpandq(to, a, b) : code_.vpand(to, a, b);
        case Kind::Or:
            return wide_ ? code_.vporq(to, a, b) : code_.vpor(to, a, b);
        case Kind::AndNot:
            return wide_ ? code_.vpandnq(to, a, b) : code_.vpandn(to, a, b);
        case Kind::West:
            return narrowRows_ ? code_.vpaddd(to, a, a) : code_.vpaddq(to, a, a);
        case Kind::East:
            return narrowRows_ ? code_.vpsrld(to, a, 1) : code_.vpsrlq(to, a, 1);
        default: // Zero has the same register twice.
            return wide_ ? code_.vpxorq(to, a, b) : code_.vpxor(to, a, b);
        }
    }

    Xbyak::CodeGenerator& code_;
    const std::vector<Listing::Line>& lines_;
    bool wide_;
    bool narrowRows_;
    std::vector<int> holders_; ///< The value in each register.
    std::vector<Value> values_;
    std::vector<std::array<int, 3>> usesAfter_; ///< When each line's inputs are next used.
    std::vector<int> spareSlots_;
    int slotCount_ = 0;
};

} // namespace

std::optional<Runnable> machineCodeOf(const Circuit& circuit, kernel::InstructionSet set) {
    const int lanes = set == kernel::InstructionSet::Avx512 ? 8 : 4;
    std::array listings{Listing::ofStrip(circuit),
                        Listing::ofWindow(circuit, kernel::windowSide / lanes)};
    if (set == kernel::InstructionSet::Avx512)
        listings = {fused(std::move(listings[0])), fused(std::move(listings[1]))};
    constexpr std::size_t mostBytesALine = 5 * 12; // Two spills, two loads, and the line itself.
    const std::size_t bytes =
        1024 + mostBytesALine * (listings[0].lines.size() + 2 * listings[1].lines.size());
    try {
        const auto code = std::make_shared<Xbyak::CodeGenerator>(bytes, Xbyak::DontSetProtectRWE);
        code->int3(); // Clang's sanitizer reads the bytes before a function.
        const auto write = [&](int i, bool narrow) {
            return FunctionWriter(*code, listings[i], lanes, narrow).write();
        };
        const kernel::Logic logic{nullptr, 0, write(0, false), {write(1, false), write(1, true)}};
        code->setProtectModeRE();
        return Runnable{logic, code};
    } catch (const Xbyak::Error& error) {
        if (error != Xbyak::ERR_CANT_PROTECT && error != Xbyak::ERR_CANT_ALLOC)
            throw;
        return std::nullopt;
    }
}

} // namespace lifeboat::circuit

#else

std::optional<lifeboat::circuit::Runnable>
lifeboat::circuit::machineCodeOf(const Circuit&, kernel::InstructionSet) {
    return std::nullopt;
}

#endif
