#pragma once

#include "engines/hashlife/node_tables.h"

#include <span>

namespace lifeboat::hashlife {

/// Every distinct square that HashLife has met, a table for each level.
/// A second thread may only use the tables, and not while any of them grows or is collected.
class NodeStore {
public:
    /// An id that must outlive a collection, which renumbers it.
    struct Root {
        int level;
        Id* id;
    };

    NodeStore(const Kernel& kernel, bool hasSecondCore);

    int patchLevel() const { return patchLevel_; }
    PatchTable& patches() { return patches_; }
    /// Makes tables up to this level. References to tables last until the next call.
    void reach(int level) {
        while (std::ssize(levels_) < level - patchLevel_)
            levels_.emplace_back(supply_, firstPages_);
    }
    BranchTable& at(int level) { return levels_[level - patchLevel_ - 1]; }

    bool wantsRoom() const;
    /// Grows the tables that want it. Throws OutOfMemory and Cancelled.
    void makeRoom(const Progress& progress);
    /// Whether it holds more than its share of the memory budget.
    bool isCrowded() const { return bytes() > share(); }
    /// Frees what the roots do not lead to. Remembered results are kept if they fit.
    /// Throws OutOfMemory if the roots alone take too much, and Cancelled.
    void collect(std::span<const Root> roots, const Progress& progress);
    /// Whether a collection was cut short, which leaves the store of no further use.
    bool isSpoilt() const { return spoilt_; }
    /// Ids from before the last collection mean nothing.
    int collections() const { return collections_; }

private:
    std::size_t bytes() const;
    std::size_t share() const;
    void compact(std::span<const Root> roots, bool followResults, const Progress& progress);

    int patchLevel_;
    /// Small patches make many levels of middling size, and each would waste half a huge page.
    Pages firstPages_;
    PageSupply supply_;
    PatchTable patches_;
    std::vector<BranchTable> levels_;
    int collections_ = 0;
    bool spoilt_ = false;
};

} // namespace lifeboat::hashlife
