#include "engines/tiles/tile_memo.h"

#include <algorithm>

namespace lifeboat {
namespace {

constexpr std::size_t memoLineBytes = kernel::memoLineWords * sizeof(kernel::Word);
/// More would only be read from main memory, which is no quicker than the work it saves.
constexpr std::size_t mostMemoBytes = 16 << 20;
static_assert(mostMemoBytes / memoLineBytes <= 1U << kernel::memoLineBits);
static_assert(mostMemoBytes / memoLineBytes / 4 < kernel::memoSlots, "no entry is under 4 lines");

} // namespace

void TileMemo::start() {
    visits_ = 0;
    if (exists())
        std::fill_n(memo_.firstSlot, kernel::memoSlots, 0);
    else if (memoryInUse() + 8 * mostMemoBytes <= memoryLimit())
        storage_ = Storage(mostMemoBytes);
    else
        return;
    constexpr std::size_t slotBytes = kernel::memoSlots * sizeof(std::uint32_t);
    memo_ = {storage_.as<std::uint32_t>(),
             storage_.as<kernel::Word>() + slotBytes / sizeof(kernel::Word),
             (mostMemoBytes - slotBytes) / memoLineBytes, 1};
}

void TileMemo::noteStep(std::size_t visits, std::size_t recalled) {
    if (visits != 0)
        recalledShare_ += (double(recalled) / double(visits) - recalledShare_) / 8;
    // Many soups settle in their first steps, and then a memo would cost more than the run.
    constexpr std::size_t firstSteps = 6;
    visits_ += ++steps_ > firstSteps ? visits : 0;
    constexpr std::size_t visitsBeforeStart = 1000;
    constexpr std::size_t longestEntry = 16;
    // A full one is kept for long enough to repay filling it.
    if (exists() ? memo_.used + longestEntry > memo_.capacity && visits_ > 2 * memo_.capacity
                 : visits_ > visitsBeforeStart)
        start();
}

} // namespace lifeboat
