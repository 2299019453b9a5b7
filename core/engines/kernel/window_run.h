#pragma once

#include "engines/kernel/tape.h"

/// A window is 64×64 cells that run alone, so each generation spoils one more ring of them.
namespace lifeboat::kernel::LIFEBOAT_ISA {

using WindowPlane = Vector[windowVectors];

/// Runs windows of one plane, and as little of them as makes the area wanted right.
template <class Steps>
void runTogether(const Program& program, WindowPlane* windows, int count, const Area& wanted,
                 int generations, int parity) {
    // In stages, as the later generations need fewer rows.
    for (int left = generations; left != 0;) {
        const int stage = left < tileMargin ? left : tileMargin;
        left -= stage;
        Tapes tapes(stage);
        Piece later[largestBatch];
        for (int w = 0; w < count; ++w)
            later[w] =
                tapes.lay(reinterpret_cast<const Word*>(windows[w]), Occupancy::of(windows[w]),
                          {wanted.rows.grown(left), wanted.columns.grown(left)});
        tapes.run<Steps>(program, parity);
        for (int w = 0; w < count; ++w) {
            const Piece piece = later[w];
#pragma GCC unroll 32
            for (int i = 0; i < windowVectors; ++i)
                windows[w][i] = piece.rowsFrom(i * lanes);
        }
    }
}

template <class Steps>
void runPlanes(const Program& program, int planes, WindowPlane* window, int generations,
               int parity) {
    constexpr int stride = windowVectors + 2; // With the vectors that close the ends.
    Vector dealt[2][Steps::mostPlanes * stride];
    for (int p = 0; p < planes; ++p)
        deal<false>(reinterpret_cast<const Word*>(window[p]), dealt[0] + p * stride + 1,
                    windowVectors);
    for (int done = 0; done < generations; ++done) {
        Vector* const now = dealt[done & 1] + 1;
        Vector* const next = dealt[~done & 1] + 1;
        for (int p = 0; p < planes; ++p)
            closeEnds<false>(now + p * stride, windowVectors);
        for (int at = 0; at < windowVectors; at += stripRows)
            Steps::step(program, program.logic[(parity + done) & 1],
                        DealtStrip<false>{now + at, next + at, stride}, stripRows);
    }
    for (int p = 0; p < planes; ++p)
        gather<false>(dealt[generations & 1] + p * stride + 1, reinterpret_cast<Word*>(window[p]),
                      windowVectors);
}

/// Fills a window's planes by read(p, vectors), runs it, and hands them to write(p, vectors).
template <class Steps, class Read, class Write>
void runWindow(const Program& program, int generations, int parity, const Read& read,
               const Write& write) {
    const int planes = Steps::mostPlanes == maxPlanes ? program.planes : Steps::mostPlanes;
    WindowPlane window[Steps::mostPlanes];
    Word rows = 0;
    int p = 0;
    do {
        read(p, window[p]);
        rows |= Occupancy::of(window[p]).rows;
    } while (++p < planes);

    if (rows != 0 && generations != 0)
        runPlanes<Steps>(program, planes, window, generations, parity);
    for (p = 0; p < planes; ++p)
        write(p, window[p]);
}

} // namespace lifeboat::kernel::LIFEBOAT_ISA
