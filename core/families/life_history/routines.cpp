#include "engines/kernel/routines.h"

namespace lifeboat {
class LifeHistoryRule;
}

namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Odd states are alive. Births take 0 and 2 to 1, and 4 to 3; deaths take 1 to 2, and 3 and 5
/// to 4. State 6 is a wall that kills what touches it.
template <class By>
struct LifeHistorySteps {
    static constexpr int mostPlanes = 3;
    static constexpr bool streams = false;

    template <class Strip>
    static void step(const Program&, const Logic& logic, const Strip& strip, int count) {
        const auto wallsBeside = [&](int i) {
            const Line l = strip.line(i, [](const auto& plane) { return plane(1) & plane(2); });
            return l.west | l.centre | l.east;
        };
        Vector above = wallsBeside(-1);
        Vector level = wallsBeside(0);
        By::decide(
            logic, count, [&](int i) { return strip.line(i, lowestPlane); },
            [&](int i, Vector lives) {
                const Vector below = wallsBeside(i + 1);
                const Vector alive = strip.get(0, i);
                const Vector two = strip.get(1, i);
                const Vector four = strip.get(2, i);
                const Vector next = lives & ~choose(alive, above | level | below, two & four);
                const Vector changed = alive ^ next;
                const Vector marked = two | four;
                strip.put(0, i, next);
                strip.put(1, i, choose(changed, choose(next, four, ~marked), two));
                strip.put(2, i, choose(changed, alive & marked, four));
                above = level;
                level = below;
            });
    }
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA

namespace lifeboat::kernel {

template <>
Routines routinesOf<LifeHistoryRule, LIFEBOAT_ISA::thisSet>(Method) {
    using namespace LIFEBOAT_ISA;
    return routinesFor<LifeHistorySteps<ByLife>>;
}

} // namespace lifeboat::kernel
