#include "engines/hashlife/page_supply.h"

namespace lifeboat::hashlife {

Storage PageSupply::take() {
    Storage page = next_.valid() ? next_.get() : Storage(hugePageBytes);
    if (hasSecondCore_ && memoryInUse() + 16 * hugePageBytes < memoryLimit() / 2) {
        next_ = std::async([fresh = Storage(hugePageBytes)]() mutable {
            constexpr std::size_t smallPageBytes = 4096;
            for (std::size_t at = 0; at < hugePageBytes; at += smallPageBytes)
                fresh.as<volatile char>()[at] = 0;
            return std::move(fresh);
        });
    }
    return page;
}

} // namespace lifeboat::hashlife
