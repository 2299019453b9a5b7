#include "engines/hashlife/tree_bridge.h"

#include "pattern/bits.h"
#include "pattern/effort.h"

#include <cstring>

namespace lifeboat::hashlife {

using kernel::patchSide;
using kernel::patchWords;

namespace {

/// Four cells, the westmost in the lowest byte.
using BytePatchRow = std::uint32_t;
static_assert(std::endian::native == std::endian::little);
constexpr BytePatchRow lowestBits = 0x01010101;

// One multiplication moves bit i of four to bit 8 × i, and another moves them back.
BytePatchRow spreadBits(Word bits) {
    return static_cast<BytePatchRow>(bits & 15) * 0x00204081 & lowestBits;
}
Word gatherBits(BytePatchRow cells) {
    return (cells & lowestBits) * 0x10204080 >> 28;
}

/// The quarters of the square of this level whose corner is at x, y in the leaf.
Quad splitIntoBytePatches(NodeStore& store, const Node& leaf, int level, int x, int y) {
    const int half = 1 << (level - 1);
    Quad quarters{};
    for (int q = 0; q < 4; ++q) {
        const int left = x + q % 2 * half;
        const int top = y + q / 2 * half;
        if (half > bytePatchSide) {
            quarters[q] =
                store.at(level - 1).intern(splitIntoBytePatches(store, leaf, level - 1, left, top));
            continue;
        }
        std::array<BytePatchRow, bytePatchSide> rows{};
        for (std::size_t p = 0; p < leaf.planes.size(); ++p)
            for (int i = 0; i < bytePatchSide; ++i)
                rows[i] |= spreadBits(leaf.planes[p][top + i] >> left) << p;
        quarters[q] = store.patches().intern(std::bit_cast<std::array<Word, 2>>(rows).data());
    }
    return quarters;
}

void paintBytePatches(NodeStore& store, const Quad& quarters, int level, int x, int y,
                      std::vector<BitPlane>& planes) {
    const int half = 1 << (level - 1);
    for (int q = 0; q < 4; ++q) {
        const int left = x + q % 2 * half;
        const int top = y + q / 2 * half;
        if (quarters[q] == 0)
            continue;
        if (half > bytePatchSide) {
            paintBytePatches(store, store.at(level - 1)[quarters[q]], level - 1, left, top, planes);
            continue;
        }
        std::array<BytePatchRow, bytePatchSide> rows;
        std::memcpy(rows.data(), store.patches()[quarters[q]], sizeof rows);
        for (std::size_t p = 0; p < planes.size(); ++p)
            for (int i = 0; i < bytePatchSide; ++i)
                planes[p][top + i] |= gatherBits(rows[i] >> p) << left;
    }
}

} // namespace

Id TreeBridge::toSquare(const NodePtr& node) {
    forgetStale();
    for (; indexedByNode_ < pairs_.size(); ++indexedByNode_)
        byNode_.emplace(pairs_[indexedByNode_].node.get(), pairs_[indexedByNode_].square);
    return squareOf(node);
}

NodePtr TreeBridge::toNode(int level, Id square) {
    forgetStale();
    return nodeOf(level, square);
}

// Nodes that no pattern holds are kept for a while, as a periodic pattern will want them again.
void TreeBridge::forgetStale() {
    const std::size_t spare = std::min<std::size_t>(memoryLimit() / 16 / sizeof(BitPlane), 1 << 16);
    if (collections_ != store_.collections()) {
        collections_ = store_.collections();
        pairs_.resize(1);
    } else if (pairs_.size() > 2 * pairsInUse_ + spare) {
        for (auto pair = pairs_.rbegin(); pair != pairs_.rend(); ++pair)
            if (pair->node.use_count() == 1)
                pair->node.reset();
        std::erase_if(pairs_, [](const Pair& pair) { return !pair.node; });
        pairs_.emplace(pairs_.begin());
    } else {
        return;
    }
    pairsInUse_ = pairs_.size();
    byNode_.clear();
    indexedByNode_ = 1;
    reindex();
}

void TreeBridge::reindex() {
    bySquare_.rebuild(static_cast<Id>(pairs_.size()),
                      [&](Id i) { return hashOfPair(pairs_[i].node->level, pairs_[i].square); });
}

Id& TreeBridge::slotOf(int level, Id square) const {
    return bySquare_.find(hashOfPair(level, square), [&](Id i) {
        return pairs_[i].square == square && pairs_[i].node->level == level;
    });
}

void TreeBridge::add(const NodePtr& node, Id square) {
    const auto index = static_cast<Id>(pairs_.size());
    pairs_.push_back({node, square});
    slotOf(node->level, square) = bySquare_.slotFor(hashOfPair(node->level, square), index);
    if (!bySquare_.hasRoomFor(index + 1))
        reindex();
}

Id TreeBridge::squareOf(const NodePtr& node) {
    if (!node)
        return 0;
    if (const auto known = byNode_.find(node.get()); known != byNode_.end())
        return known->second;
    Effort::spend();
    const auto& [nw, ne, sw, se] = node->children;
    const Id square =
        store_.at(node->level)
            .intern(node->isLeaf() ? quartersOf(*node)
                                   : Quad{squareOf(nw), squareOf(ne), squareOf(sw), squareOf(se)});
    add(node, square);
    byNode_.emplace(node.get(), square);
    indexedByNode_ = pairs_.size();
    return square;
}

NodePtr TreeBridge::nodeOf(int level, Id square) {
    if (square == 0)
        return nullptr;
    if (const Id slot = slotOf(level, square))
        return pairs_[bySquare_.idIn(slot)].node;
    Effort::spend();
    const Quad children = store_.at(level)[square];
    // Not in braces: GCC 12 mishandles a half-built list in a conditional when a cancel is thrown.
    std::array<NodePtr, 4> nodes;
    for (int i = 0; i < 4 && level != leafLevel; ++i)
        nodes[i] = nodeOf(level - 1, children[i]);
    NodePtr node = level == leafLevel ? leafOf(children) : Node::branch(std::move(nodes));
    add(node, square);
    return node;
}

Quad TreeBridge::quartersOf(const Node& leaf) {
    if (kernel_.patchLayout() == PatchLayout::Bytes)
        return splitIntoBytePatches(store_, leaf, leafLevel, 0, 0);
    Quad patches{};
    for (int q = 0; q < 4; ++q) {
        std::array<Word, kernel::maxPlanes * patchWords> cells{};
        const int left = q % 2 * patchSide;
        for (std::size_t p = 0; p < leaf.planes.size(); ++p) {
            const Word* rows = leaf.planes[p].data() + q / 2 * patchSide;
            for (int i = 0; i < patchWords; ++i)
                cells[p * patchWords + i] = (rows[i] >> left & lowBits(patchSide)) |
                                            rows[patchWords + i] >> left << patchSide;
        }
        patches[q] = store_.patches().intern(cells.data());
    }
    return patches;
}

NodePtr TreeBridge::leafOf(const Quad& quarters) {
    constexpr Word lowHalf = lowBits(patchSide);
    std::vector<BitPlane> planes(kernel_.planes());
    if (kernel_.patchLayout() == PatchLayout::Bytes) {
        paintBytePatches(store_, quarters, leafLevel, 0, 0, planes);
        return Node::leaf(std::move(planes));
    }
    for (std::size_t p = 0; p < planes.size(); ++p) {
        for (const int south : {0, 1}) {
            const Word* west = store_.patches()[quarters[2 * south]] + p * patchWords;
            const Word* east = store_.patches()[quarters[2 * south + 1]] + p * patchWords;
            Word* rows = planes[p].data() + south * patchSide;
            for (int i = 0; i < patchWords; ++i) {
                rows[i] = (west[i] & lowHalf) | east[i] << patchSide;
                rows[patchWords + i] = west[i] >> patchSide | (east[i] & ~lowHalf);
            }
        }
    }
    return Node::leaf(std::move(planes));
}

} // namespace lifeboat::hashlife
