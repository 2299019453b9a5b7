#pragma once

#include "base/memory.h"
#include "engines/hashlife/errands.h"

namespace lifeboat::hashlife {

/// Whether the budget is so far from spent that these bytes may be taken before they are needed.
bool canSpare(std::size_t bytes);

/// Gives huge pages that a second core has touched already. The system clears a page when it is
/// first touched, which is slow, above all in a virtual machine. One thread at a time may call it.
class PageSupply {
public:
    explicit PageSupply(bool hasSecondCore) : errands_(hasSecondCore) {}

    /// hugePageBytes of zeros.
    Storage take();
    Errands& errands() { return errands_; }

private:
    struct Ordered {
        Storage page;
        Errands::Ticket touching;
    };

    Errands errands_;
    std::deque<Ordered> ordered_;
    std::size_t taken_ = 0;
};

} // namespace lifeboat::hashlife
