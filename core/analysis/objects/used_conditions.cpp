#include "analysis/objects/used_conditions.h"

#include "pattern/pattern_builder.h"

#include <bit>
#include <set>

namespace lifeboat {
namespace {

/// The cells with copies of those that the world's edges see, put just outside it.
Pattern withCopiesPastEdges(const Pattern& cells, const Topology& topology, WorkMeter& meter) {
    if (topology.isPlane() || topology.kind == Topology::Kind::Box)
        return cells;
    const Rect world = topology.bounds();
    const Rect across = topology.width > 0 ? world : cells.bounds();
    const Rect down = topology.height > 0 ? world : cells.bounds();
    const Rect ring = Rect{across.x, down.y, across.width, down.height}.grown(1);
    meter.spendOnCells(2 * (static_cast<Count>(ring.width) + static_cast<Count>(ring.height)));
    PatternBuilder halo;
    const auto copyTo = [&](Point place) {
        if (const auto seen = topology.resolve(place); seen && cells.at(*seen) != 0)
            halo.add(place);
    };
    for (Coord x = ring.x; x < ring.right(); ++x) {
        copyTo({x, ring.y});
        copyTo({x, ring.bottom() - 1});
    }
    for (Coord y = ring.y; y < ring.bottom(); ++y) {
        copyTo({ring.x, y});
        copyTo({ring.right() - 1, y});
    }
    return cells.overlaid(halo.build());
}

/// The 3×3 blocks of `live` about the cells of `area` that are not in `skipped`, all but the empty
/// one. Bit i of an index stands for cell i of the block, row by row.
BlockTable blocksIn(const Pattern& live, const Pattern& skipped, const Rect& area) {
    // Squares overlap by two cells, so that every block lies whole in one of them.
    constexpr Coord inner = leafSide - 2;
    const Point origin = live.bounds().topLeft() - Point{1, 1};
    std::set<Point> corners;
    live.forEachLeaf(live.bounds(), [&](Point corner, const Node& leaf) {
        const Rect centres = leaf.bounds.translated(corner - origin).grown(1);
        for (Coord y = centres.y / inner; y <= (centres.bottom() - 1) / inner; ++y)
            for (Coord x = centres.x / inner; x <= (centres.right() - 1) / inner; ++x)
                corners.insert(origin + Point{x * inner - 1, y * inner - 1});
    });
    BlockTable found;
    for (const Point corner : corners) {
        const NodePtr square = live.square(corner, leafLevel);
        const NodePtr skips = skipped.square(corner, leafLevel);
        for (int y = 1; square && y <= inner; ++y) {
            const std::uint64_t above = square->occupiedRow(y - 1);
            const std::uint64_t row = square->occupiedRow(y);
            const std::uint64_t below = square->occupiedRow(y + 1);
            const std::uint64_t any = above | row | below;
            // Bit x stands for the block of columns x to x + 2.
            std::uint64_t blocks = (any | any >> 1 | any >> 2) & ~std::uint64_t{0} >> 2;
            if (skips)
                blocks &= ~(skips->occupiedRow(y) >> 1);
            for (; blocks != 0; blocks &= blocks - 1) {
                const int x = std::countr_zero(blocks);
                if (area.contains(corner + Point{x + 1, y}))
                    found[(above >> x & 7) | (row >> x & 7) << 3 | (below >> x & 7) << 6] = true;
            }
        }
    }
    return found;
}

unsigned asBlockBits(unsigned rowByRow) {
    unsigned block = 0;
    for (int i = 0; i < 9; ++i)
        block = block << 1 | (rowByRow >> i & 1);
    return block;
}

} // namespace

UsedConditions::UsedConditions(const Rule& rule) {
    const std::optional<Conditions>& conditions = rule.conditions();
    if (conditions && conditions->toString() == rule.toString() &&
        rule.symmetries().size() == symmetriesOf(rule.neighbourhood().lattice()).size() &&
        (conditions->states == 2 || !conditions->table[0]))
        conditions_ = conditions;
}

void UsedConditions::note(const Snapshot& world, WorkMeter& meter) {
    if (!conditions_)
        return;
    const Pattern live = convertStates(world.pattern, world.rule, Rule());
    // A fading cell goes on fading, whatever is around it.
    BlockTable found = blocksIn(withCopiesPastEdges(live, world.topology, meter),
                                world.pattern.without(live), world.topology.bounds());
    found[0] = true;
    const BlockTable& table = conditions_->table;
    const bool isStoredInverted = table[0] && (table[wholeBlock] || world.generation % 2 != 0);
    for (unsigned index = 0; index <= wholeBlock; ++index) {
        if (found[index])
            used_.set(asBlockBits(index) ^ (isStoredInverted ? wholeBlock : 0));
    }
    // These two decide how the cells are stored.
    used_.set(0);
    if (table[0])
        used_.set(wholeBlock);
}

std::optional<std::pair<Conditions, Conditions>> UsedConditions::range() const {
    if (!conditions_)
        return std::nullopt;
    const Neighbourhood& around = conditions_->neighbourhood;
    const unsigned inSight = around.blockBits() | centreBit;
    BlockTable alike;
    for (unsigned block = 0; block <= wholeBlock; ++block) {
        if (!used_[block])
            continue;
        for (const Isometry symmetry : symmetriesOf(around.lattice()))
            alike.set(turnedBlock(block, symmetry, around));
    }
    std::pair range(*conditions_, *conditions_);
    for (unsigned block = 0; block <= wholeBlock; ++block) {
        if (!alike[block & inSight]) {
            range.first.table.reset(block);
            range.second.table.set(block);
        }
    }
    return range;
}

} // namespace lifeboat
