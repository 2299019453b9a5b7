#include "engines/hashlife/node_store.h"

#include <cstring>

namespace lifeboat::hashlife {
namespace {

/// For one level, each id's new number, or `unknown` for garbage.
using Renumbering = std::vector<Id>;

Renumbering allGarbage(Id count, const Progress& progress) {
    Renumbering marks;
    marks.reserve(count);
    while (marks.size() < count) {
        progress.throwIfCancelled();
        marks.resize(std::min<std::size_t>(marks.size() + (1 << 20), count), unknown);
    }
    return marks;
}

void markBelow(const BranchTable& table, const Renumbering& marks, Renumbering& below,
               bool followResults, const Progress& progress) {
    for (Id id = 1; id < table.size(); ++id) {
        if (id % 4096 == 0)
            progress.throwIfCancelled();
        if (marks[id] == unknown)
            continue;
        for (const Id child : table[id])
            below[child] = 0;
        if (!followResults)
            continue;
        const auto [one, other] = table.view().shortSteps(id).results;
        for (const Id result : {table.view().full(id).load(), one, other})
            if (result != unknown)
                below[result] = 0;
    }
}

// Numbers the marked ids in order, calling move(from, to) for each. Gives their count.
template <class Table, class Move>
Id closeUp(Renumbering& marks, const Progress& progress, const Move& move) {
    marks[0] = 0;
    Id kept = 1;
    for (Id id = 1; id < marks.size(); ++id) {
        if (id % 4096 == 0)
            progress.throwIfCancelled();
        if (marks[id] != unknown)
            move(id, marks[id] = std::exchange(kept, Table::after(kept)));
    }
    return kept;
}

void moveBranch(BranchTable::View table, Id from, Id to, const Renumbering& below) {
    const auto renumbered = [&](Id id) { return id == unknown ? unknown : below[id]; };
    std::ranges::transform(table.children(from), table.children(to).begin(), renumbered);
    table.full(to).store(renumbered(table.full(from)), std::memory_order_relaxed);
    ShortSteps steps = table.shortSteps(from);
    std::ranges::transform(steps.results, steps.results.begin(), renumbered);
    table.shortSteps(to) = steps;
}

bool hasBytePatches(const Kernel& kernel) {
    return kernel.patchLayout() == PatchLayout::Bytes;
}

} // namespace

NodeStore::NodeStore(const Kernel& kernel, bool hasSecondCore)
    : patchLevel_(
          std::countr_zero<unsigned>(hasBytePatches(kernel) ? bytePatchSide : kernel::patchSide)),
      firstPages_(hasBytePatches(kernel) ? Pages::Small : Pages::Huge), supply_(hasSecondCore),
      patches_(hasBytePatches(kernel) ? bytePatchSide * bytePatchSide / int{sizeof(Word)}
                                      : kernel.planes() * kernel::patchWords,
               supply_) {}

std::size_t NodeStore::bytes() const {
    std::size_t total = patches_.bytes();
    for (const BranchTable& table : levels_)
        total += table.bytes();
    return total;
}

// The last quarter is for collecting, for a table that doubles, and for engines made later.
std::size_t NodeStore::share() const {
    constexpr std::size_t least = 256 << 10;
    const std::size_t others = memoryInUse() - bytes();
    return std::max(least, (memoryLimit() - std::min(memoryLimit(), others)) / 4 * 3);
}

bool NodeStore::wantsRoom() const {
    return patches_.wantsToGrow() || std::ranges::any_of(levels_, &BranchTable::wantsToGrow);
}

void NodeStore::makeRoom(const Progress& progress) {
    patches_.grow(&progress);
    for (BranchTable& table : levels_)
        table.grow(&progress);
}

void NodeStore::collect(std::span<const Root> roots, const Progress& progress) {
    compact(roots, true, progress);
    if (bytes() > share() / 2)
        compact(roots, false, progress);
    if (bytes() > share() / 8 * 7)
        throw OutOfMemory();
}

// Children and results lie one level down, so one pass down marks, and one pass up renumbers.
void NodeStore::compact(std::span<const Root> roots, bool followResults, const Progress& progress) {
    std::vector<Renumbering> ids;
    ids.push_back(allGarbage(patches_.size(), progress));
    for (const BranchTable& table : levels_)
        ids.push_back(allGarbage(table.size(), progress));
    for (const Root& root : roots)
        ids[root.level - patchLevel_][*root.id] = 0;
    for (std::size_t i = levels_.size(); i > 0; --i)
        markBelow(levels_[i - 1], ids[i], ids[i - 1], followResults, progress);

    patches_.dropNextIndex();
    for (BranchTable& table : levels_)
        table.dropNextIndex();
    ++collections_;
    spoilt_ = true;
    const Id patchCount = closeUp<PatchTable>(ids[0], progress, [&](Id from, Id to) {
        std::memmove(patches_[to], patches_[from], patches_.words() * sizeof(Word));
    });
    patches_.truncate(patchCount, progress);
    for (std::size_t i = 0; i < levels_.size(); ++i) {
        BranchTable& table = levels_[i];
        const Id count = closeUp<BranchTable>(ids[i + 1], progress, [&](Id from, Id to) {
            moveBranch(table.view(), from, to, ids[i]);
        });
        table.truncate(count, progress);
    }
    for (const Root& root : roots)
        *root.id = ids[root.level - patchLevel_][*root.id];
    spoilt_ = false;
}

} // namespace lifeboat::hashlife
