#include "engines/tiles/tile_memo.h"

#include <algorithm>

namespace lifeboat {
namespace {

constexpr std::size_t memoLineBytes = kernel::memoLineWords * sizeof(kernel::Word);
/// More would only be read from main memory, which is no quicker than the work it saves.
constexpr std::size_t mostMemoBytes = 16 << 20;
static_assert(mostMemoBytes / memoLineBytes <= 1U << kernel::memoLineBits);
/// Most runs need no more than this, which is quick to clear and stays in the cache.
constexpr std::size_t firstMemoBytes = 512 << 10;

} // namespace

void TileMemo::start() {
    visits_ = 0;
    const std::size_t bytes = exists() ? mostMemoBytes : firstMemoBytes;
    if (bytes != storage_.size() && memoryInUse() + 8 * mostMemoBytes <= memoryLimit())
        storage_ = Storage(bytes);
    else if (exists())
        std::fill_n(memo_.firstSlot, memo_.lastSlot + 1, 0);
    else
        return;
    // No entry is under four lines, so half of the slots stay empty.
    const auto lines = static_cast<std::uint32_t>(storage_.size() / memoLineBytes);
    const std::uint32_t slots = lines / 2;
    const std::uint32_t slotLines = slots * sizeof slots / memoLineBytes;
    memo_ = {storage_.as<std::uint32_t>(),
             storage_.as<kernel::Word>() + slotLines * kernel::memoLineWords, slots - 1,
             lines - slotLines, 1};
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
