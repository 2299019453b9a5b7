#pragma once

#include "pattern_builder.h"

namespace lifeboat {

/// A PatternBuilder for untrusted input, on one thread: it throws Error before cells can pass the
/// coordinate limit or the limits on memory.
class CellCollector {
public:
    void addRun(Point start, Coord length, State state);
    /// Gives a state each to the cells from `start` rightward; 0 leaves a cell as it is.
    void addStates(Point start, std::span<const State> states);

    Pattern build() { return builder_.build(); }

private:
    void addWord(Point start, std::uint64_t bits, State state);

    PatternBuilder builder_;
    unsigned stateBits_ = 1;
    Point lastNewLeaf_;
    std::size_t branches_ = 0; ///< An estimate of what the tree will need.
};

} // namespace lifeboat
