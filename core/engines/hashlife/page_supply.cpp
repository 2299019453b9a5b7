#include "engines/hashlife/page_supply.h"

#include <algorithm>

namespace lifeboat::hashlife {

bool canSpare(std::size_t bytes) {
    return memoryInUse() + bytes + 16 * hugePageBytes < memoryLimit() / 2;
}

Storage PageSupply::take() {
    // Tables tend to fill up together.
    const std::size_t ahead = std::min<std::size_t>(1 + ++taken_ / 2, 3);
    while (ordered_.size() <= ahead && errands_.hasSecondCore() && canSpare(hugePageBytes)) {
        Storage page(hugePageBytes);
        const auto touch = [fresh = page.as<volatile char>()](const Progress&) {
            constexpr std::size_t smallPageBytes = 4096;
            for (std::size_t at = 0; at < hugePageBytes; at += smallPageBytes)
                fresh[at] = 0;
        };
        ordered_.push_back({std::move(page), errands_.start(touch)});
    }
    if (ordered_.empty())
        return Storage(hugePageBytes);
    Storage page = std::move(ordered_.front().page);
    ordered_.pop_front();
    return page;
}

} // namespace lifeboat::hashlife
