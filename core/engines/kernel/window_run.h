#pragma once

#include "engines/kernel/dealing.h"
#include "engines/kernel/methods.h"

/// A window is 64×64 cells that run alone, so each generation spoils one more ring of them.
namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr int windowVectors = windowSide / lanes;

/// With room for the vectors above the first and below the last.
using DealtPlane = Vector[windowVectors + 2];

struct WindowStrip {
    template <class Mark>
    Line line(int i, const Mark& mark) const {
        const Vector centre = mark([&](int p) { return get(p, i); });
        return {centre + centre, centre, centre >> 1};
    }
    Vector get(int p, int i) const { return source[p][first + i]; }
    void put(int p, int i, Vector vector) const { target[p][first + i] = vector; }

    const DealtPlane* source;
    DealtPlane* target;
    int first;
};

/// Runs `count` vectors of one plane.
template <class Steps, int count>
void runRows(const Program& program, Vector* rows, bool folded, int generations, int parity) {
    DealtPlane dealt[Steps::streams ? 1 : 2];
    Vector* now = dealt[0] + 1;
    const Ends ends(folded);
    deal<count, false>(rows, now);
    for (int done = 0; done < generations; ++done) {
        const Logic& logic = program.logic[(parity + done) & 1];
        ends.close(now, count);
        if constexpr (Steps::streams) {
            Steps::step(program, logic, WindowStrip{dealt, dealt, 1}, count);
        } else {
            DealtPlane* next = &dealt[~done & 1];
            if constexpr (thisSet != InstructionSet::Portable)
                logic.window(now, *next + 1, count);
            else
                for (int at = 1; at <= count; at += stripRows)
                    Steps::step(program, logic, WindowStrip{&dealt[done & 1], next, at}, stripRows);
            now = *next + 1;
        }
    }
    deal<count, true>(now, rows);
}

/// A bit for each row of a window that is not empty.
inline Word occupiedRows(const Vector* window) {
    Word rows = 0;
#pragma GCC unroll 32
    for (int i = 0; i < windowVectors; ++i)
        rows |= Word{emptyLanes(window[i])} << i * lanes;
    return ~rows;
}

inline Word occupiedColumns(const Vector* rows, int count) {
    Vector any{};
#pragma GCC unroll 32
    for (int i = 0; i < count; ++i)
        any |= rows[i];
    return unionOf(any);
}

/// Some rows or columns of a window.
struct Span {
    static Span of(Word bits) {
        return {__builtin_ctzll(bits), windowSide - __builtin_clzll(bits)};
    }

    int size() const { return to - from; }
    Word bits() const { return ~Word{0} >> (windowSide - size()) << from; }
    Span grown(int by) const { return {from - by, to + by}; }
    Span within(Span other) const {
        return {from > other.from ? from : other.from, to < other.to ? to : other.to};
    }

    int from = 0;
    int to = windowSide;
};

struct Area {
    Span rows;
    Span columns;
};

/// Runs `count` vectors, or twice as many folded from column `left`, of which `columns` are kept.
template <class Steps, int count>
void runPart(const Program& program, const Vector* from, Vector* to, bool folded, int left,
             Word columns, int generations, int parity) {
    folded = folded && 2 * count <= windowVectors;
    Vector rows[count];
#pragma GCC unroll 32
    for (int i = 0; i < count; ++i)
        rows[i] = folded ? (from[i] >> left & lowHalf) | from[count + i] >> left << 32 : from[i];
    runRows<Steps, count>(program, rows, folded, generations, parity);
#pragma GCC unroll 32
    for (int i = 0; i < count; ++i) {
        to[i] = folded ? (rows[i] & lowHalf) << left & columns : rows[i];
        if (folded)
            to[count + i] = rows[i] >> 32 << left & columns;
    }
}

/// Runs as little of a window as makes `later` right in the area wanted. It has one plane, which
/// is empty outside `occupied`.
template <class Steps>
[[gnu::flatten, gnu::noinline]] void runPlane(const Program& program, const Vector* window,
                                              Vector* later, const Area& occupied,
                                              const Area& wanted, int generations, int parity) {
    constexpr int quarter = windowVectors / 4;
#pragma GCC unroll 32
    for (int i = 0; i < windowVectors; ++i)
        later[i] = Vector{};
    const Area reach{occupied.rows.grown(generations), occupied.columns.grown(generations)};
    const Span columns = wanted.columns.within(reach.columns);
    if (columns.size() <= 0 || wanted.rows.within(reach.rows).size() <= 0)
        return;
    const Span rows = wanted.rows.grown(generations).within(reach.rows).within({});
    const int top = rows.from / lanes;
    int quarters = (rows.to - top * lanes + quarterSide - 1) / quarterSide;

    // The halves of a folded window spoil each other's edges, unless all of those are empty.
    const bool isAlone = reach.columns.from >= 0 && reach.columns.to <= windowSide;
    const Span read = isAlone && reach.columns.size() <= windowSide / 2
                          ? reach.columns
                          : columns.grown(generations).within({});
    const bool folded = read.size() <= windowSide / 2 && quarters > 1;
    quarters = folded ? (quarters + 1) / 2 : quarters;
    const int count = quarters * quarter;
    const int lowest = windowVectors - (folded ? 2 * count : count);
    const int first = top < lowest ? top : lowest;
    const int left = read.from < windowSide / 2 ? read.from : windowSide / 2;

    const auto run = [&]<int size>() {
        runPart<Steps, size * quarter>(program, window + first, later + first, folded, left,
                                       columns.bits(), generations, parity);
    };
    if (quarters == 1)
        run.template operator()<1>();
    else if (quarters == 2)
        run.template operator()<2>();
    else if (quarters == 3)
        run.template operator()<3>();
    else
        run.template operator()<4>();
}

template <class Steps>
void runPlanes(const Program& program, int planes, DealtPlane* window, int generations,
               int parity) {
    DealtPlane dealt[Steps::mostPlanes];
    DealtPlane* now = dealt;
    DealtPlane* next = window;
    for (int p = 0; p < planes; ++p)
        deal<windowVectors, false>(window[p] + 1, now[p] + 1);
    for (int done = 0; done < generations; ++done) {
        for (int p = 0; p < planes; ++p)
            Ends(false).close(now[p] + 1, windowVectors);
        for (int at = 1; at <= windowVectors; at += stripRows)
            Steps::step(program, program.logic[(parity + done) & 1], WindowStrip{now, next, at},
                        stripRows);
        DealtPlane* const past = now;
        now = next;
        next = past;
    }
    for (int p = 0; p < planes; ++p) {
        deal<windowVectors, true>(now[p] + 1, next[p] + 1);
        for (int i = 1; i <= windowVectors && next != window; ++i)
            window[p][i] = next[p][i];
    }
}

/// Fills a window's planes by read(p, vectors), runs it, and hands them to write(p, vectors).
template <class Steps, class Read, class Write>
void runWindow(const Program& program, int generations, int parity, const Area& wanted,
               const Read& read, const Write& write) {
    const int planes = Steps::mostPlanes == maxPlanes ? program.planes : Steps::mostPlanes;
    DealtPlane now[Steps::mostPlanes];
    Word rows = 0;
    int p = 0;
    do {
        read(p, now[p] + 1);
        rows |= occupiedRows(now[p] + 1);
    } while (++p < planes);

    if constexpr (Steps::mostPlanes == 1) {
        Vector spare[windowVectors];
        Vector* cells = now[0] + 1;
        // In stages, as the later generations need fewer rows.
        for (int left = generations; left != 0 && rows != 0;) {
            const int stage = left < tileMargin ? left : tileMargin;
            Vector* const later = cells == spare ? now[0] + 1 : spare;
            left -= stage;
            runPlane<Steps>(program, cells, later,
                            {Span::of(rows), Span::of(occupiedColumns(cells, windowVectors))},
                            {wanted.rows.grown(left), wanted.columns.grown(left)}, stage, parity);
            cells = later;
            rows = left != 0 ? occupiedRows(cells) : 0;
        }
        write(0, cells);
    } else {
        if (rows != 0 && generations != 0)
            runPlanes<Steps>(program, planes, now, generations, parity);
        for (p = 0; p < planes; ++p)
            write(p, now[p] + 1);
    }
}

} // namespace lifeboat::kernel::LIFEBOAT_ISA
