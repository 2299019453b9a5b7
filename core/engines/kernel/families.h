#pragma once

#include "engines/kernel/verdicts.h"

/// The one place where a family of rules plugs into the fast engines. Plane p holds bit p of each
/// state. A family moves a Strip on by one generation, through
///   strip.line(i, mark)      the Line of the cells that mark(plane reader) picks out
///   strip.get(p, i)          a plane now
///   strip.put(p, i, vector)  a plane next
namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr auto lowestPlane = [](const auto& plane) { return plane(0); };

template <class By>
struct TwoState {
    static constexpr int mostPlanes = 1;
    static constexpr bool streams = By::streams;

    template <class Strip>
    static void step(const Program&, const Verdict& verdict, const Strip& strip, int count) {
        By::decide(
            verdict, count, [&](int i) { return strip.line(i, lowestPlane); },
            [&](int i, Vector lives) { strip.put(0, i, lives); });
    }
};

/// Only state 1 is alive. Every other cell that is not dead counts up, and wraps round to 0.
template <class By>
struct Generations {
    static constexpr int mostPlanes = maxPlanes;
    static constexpr bool streams = false;

    template <class Strip>
    static void step(const Program& program, const Verdict& verdict, const Strip& strip,
                     int count) {
        const int planes = program.planes;
        const auto inStateOne = [&](const auto& plane) {
            Vector alive = plane(0) & ~plane(1);
            for (int p = 2; p < planes; ++p)
                alive &= ~plane(p);
            return alive;
        };
        Vector lives[stripRows] = {};
        By::decide(
            verdict, count, [&](int i) { return strip.line(i, inStateOne); },
            [&](int i, Vector answer) { lives[i] = answer; });

        const auto lastBit = [&](int p) { return splat(-Word((program.stateCount - 1) >> p & 1)); };
        for (int i = 0; i < count; ++i) {
            const Vector lowest = strip.get(0, i);
            Vector dying{};
            Vector notLast = lowest ^ lastBit(0);
            for (int p = 1; p < planes; ++p) {
                dying |= strip.get(p, i);
                notLast |= strip.get(p, i) ^ lastBit(p);
            }
            strip.put(0, i, choose(dying, ~lowest & notLast, lives[i]));
            Vector carry = lowest & (dying | ~lives[i]);
            for (int p = 1; p < planes; ++p) {
                const Vector bit = strip.get(p, i);
                strip.put(p, i, (bit ^ carry) & notLast);
                carry &= bit;
            }
        }
    }
};

/// Odd states are alive. Births take 0 and 2 to 1, and 4 to 3; deaths take 1 to 2, and 3 and 5
/// to 4. State 6 is a wall that kills what touches it.
template <class By>
struct History {
    static constexpr int mostPlanes = 3;
    static constexpr bool streams = false;

    template <class Strip>
    static void step(const Program&, const Verdict& verdict, const Strip& strip, int count) {
        const auto wallsBeside = [&](int i) {
            const Line l = strip.line(i, [](const auto& plane) { return plane(1) & plane(2); });
            return l.west | l.centre | l.east;
        };
        Vector above = wallsBeside(-1);
        Vector level = wallsBeside(0);
        By::decide(
            verdict, count, [&](int i) { return strip.line(i, lowestPlane); },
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

/// Calls `use` with the family and the method that run `program`.
template <class Use>
auto withFamily(const Program& program, const Use& use) {
    const bool circuit = program.method == Method::Circuit;
    if (program.family == Family::History)
        return use(History<ByLife>());
    if (program.family == Family::Generations)
        return circuit ? use(Generations<ByCircuit>()) : use(Generations<ByTotals>());
    if (program.method == Method::Life)
        return use(TwoState<ByLife>());
    return circuit ? use(TwoState<ByCircuit>()) : use(TwoState<ByTotals>());
}

} // namespace lifeboat::kernel::LIFEBOAT_ISA
