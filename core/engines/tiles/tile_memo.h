#pragma once

#include "base/memory.h"
#include "engines/kernel/program.h"

namespace lifeboat {

/// Owns the kernel's Memo of one engine. It takes no memory until a run is long enough to gain.
class TileMemo {
public:
    bool exists() const { return memo_.capacity != 0; }
    kernel::Memo* get() { return exists() ? &memo_ : nullptr; }
    /// Call it between steps.
    void noteStep(std::size_t visits, std::size_t recalled);
    /// Of the last few steps' visits.
    double recalledShare() const { return recalledShare_; }

private:
    void start();

    kernel::Memo memo_{};
    Storage storage_;        ///< The slots, and then the lines.
    std::size_t visits_ = 0; ///< Since it was last emptied.
    std::size_t steps_ = 0;
    double recalledShare_ = 0;
};

} // namespace lifeboat
