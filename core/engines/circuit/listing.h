#pragma once

#include "engines/circuit/circuit.h"

namespace lifeboat::circuit {

/// A circuit written out for each of several rows, with whatever they share done once.
/// A value is the number of the line that makes it. Nothing reads the row above one that has been
/// written, so a tape can be stepped in place.
struct Listing {
    enum class Kind {
        // The first four are those of kernel::Op.
        And,
        Or,
        Xor,
        AndNot,
        Ternary, ///< Bit 4a + 2b + c of `place`, for the inputs a, b and c.
        Zero,
        West, ///< Of each cell in the input. Likewise East.
        East,
        Read,  ///< The vector at `place` in the source.
        Write, ///< The input to `place` in the target.
    };
    static constexpr int none = -1;
    struct Line {
        Kind kind;
        std::array<int, 3> inputs{none, none, none};
        int place = 0;

        friend bool operator==(const Line&, const Line&) = default;
    };

    /// For kernel::Logic::strip.
    static Listing ofStrip(const Circuit& circuit);
    /// For kernel::Logic::dealt.
    static Listing ofWindow(const Circuit& circuit, int vectors);

    std::vector<Line> lines;
};

} // namespace lifeboat::circuit
