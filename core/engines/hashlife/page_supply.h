#pragma once

#include "base/memory.h"

#include <thread>

namespace lifeboat::hashlife {

/// Gives huge pages that a second core has touched already. The system clears a page when it is
/// first touched, which is slow, above all in a virtual machine. One thread at a time may call it.
class PageSupply {
public:
    explicit PageSupply(bool hasSecondCore) : hasSecondCore_(hasSecondCore) {}

    /// hugePageBytes of zeros.
    Storage take();

private:
    bool hasSecondCore_;
    Storage next_;
    std::jthread toucher_; ///< It is joined before `next_` is given or freed.
};

} // namespace lifeboat::hashlife
