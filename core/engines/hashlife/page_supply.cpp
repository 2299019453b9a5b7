#include "engines/hashlife/page_supply.h"

#include "base/helper_thread.h"

namespace lifeboat::hashlife {

Storage PageSupply::take() {
    toucher_ = {};
    Storage page = next_.size() != 0 ? std::move(next_) : Storage(hugePageBytes);
    if (hasSecondCore_ && memoryInUse() + 16 * hugePageBytes < memoryLimit() / 2) {
        next_ = Storage(hugePageBytes);
        toucher_ = startHelper([fresh = next_.as<volatile char>()] {
            constexpr std::size_t smallPageBytes = 4096;
            for (std::size_t at = 0; at < hugePageBytes; at += smallPageBytes)
                fresh[at] = 0;
        });
    }
    return page;
}

} // namespace lifeboat::hashlife
