#include "formats/writing/runs.h"

#include "pattern/bits.h"

#include <bit>
#include <tuple>

namespace lifeboat {
namespace {

struct LeafAt {
    Point corner;
    const Node* leaf;
};

/// The cells of a leaf's row that differ from their left neighbour.
std::uint64_t stateChanges(const Node& leaf, int y) {
    std::uint64_t changes = 0;
    for (const BitPlane& plane : leaf.planes)
        changes |= plane[y] ^ (plane[y] << 1);
    return changes;
}

std::vector<LeafAt> leavesInReadingOrder(const Pattern& pattern, std::size_t mostBytes) {
    std::vector<LeafAt> leaves;
    std::size_t leastBytes = 0;
    const auto planes = static_cast<std::size_t>(std::bit_width(pattern.maxState()));
    pattern.forEachLeaf(pattern.bounds(), [&](Point corner, const Node& leaf) {
        leaves.push_back({corner, &leaf});
        for (int y = 0; y < leafSide; ++y)
            leastBytes += countBits(stateChanges(leaf, y));
        if (leaves.size() * planes > limits::tiles || leastBytes > mostBytes)
            throw tooVastToSpell();
    });
    std::ranges::sort(leaves, [](const LeafAt& a, const LeafAt& b) {
        return std::tie(a.corner.y, a.corner.x) < std::tie(b.corner.y, b.corner.x);
    });
    return leaves;
}

} // namespace

void forEachRun(const Pattern& pattern, std::size_t mostBytes, Progress& progress,
                const std::function<void(const Run&)>& visit) {
    Run pending;
    const auto add = [&](const Run& run) {
        if (run.state == pending.state && run.start == pending.start + Point{pending.length, 0}) {
            pending.length += run.length;
            return;
        }
        if (pending.length > 0)
            visit(pending);
        pending = run;
    };

    const std::vector<LeafAt> leaves = leavesInReadingOrder(pattern, mostBytes);
    for (auto band = leaves.begin(); band != leaves.end();) {
        const auto bandEnd = std::find_if(band, leaves.end(), [&](const LeafAt& next) {
            return next.corner.y != band->corner.y;
        });
        for (int y = 0; y < leafSide; ++y) {
            progress.throwIfCancelled();
            for (const auto& [corner, leaf] : std::span(band, bandEnd)) {
                const std::uint64_t changes = stateChanges(*leaf, y);
                for (std::uint64_t starts = changes & leaf->occupiedRow(y); starts != 0;
                     starts &= starts - 1) {
                    const int x = std::countr_zero(starts);
                    const int end = std::countr_zero(changes & (~std::uint64_t{1} << x));
                    add({corner + Point{x, y}, end - x, leaf->leafState(x, y)});
                }
            }
        }
        band = bandEnd;
        progress.report(static_cast<double>(band - leaves.begin()) / leaves.size());
    }
    if (pending.length > 0)
        visit(pending);
}

} // namespace lifeboat
