#pragma once

#include "engines/hashlife/node_tables.h"

#include <span>

namespace lifeboat::hashlife {

/// Every distinct square that HashLife has met, a table for each level.
/// One thread at a time may call it.
class NodeStore {
public:
    /// An id that must outlive a collection, which renumbers it.
    struct Root {
        int level;
        Id* id;
    };

    explicit NodeStore(int planes) : patches_(planes) {}

    PatchTable& patches() { return patches_; }
    /// Makes tables up to this level. References to tables last until the next call.
    void reach(int level) {
        while (std::ssize(levels_) < level - patchLevel)
            levels_.emplace_back();
    }
    BranchTable& at(int level) { return levels_[level - patchLevel - 1]; }

    /// Grows the tables that soon would have to, now that the wait can be cancelled.
    void makeRoom(const Progress& progress);
    /// Whether it holds more than its share of the memory budget.
    bool isCrowded() const { return bytes() > share(); }
    /// Frees what the roots do not lead to. Remembered results are kept if they fit.
    /// Throws OutOfMemory if the roots alone take too much, and Cancelled.
    void collect(std::span<const Root> roots, const Progress& progress);
    /// Ids from before the last collection mean nothing.
    int collections() const { return collections_; }

private:
    std::size_t bytes() const;
    std::size_t share() const;
    void compact(std::span<const Root> roots, bool followResults, const Progress& progress);

    PatchTable patches_;
    std::vector<BranchTable> levels_;
    int collections_ = 0;
};

} // namespace lifeboat::hashlife
