#include "formats/codecs/codecs.h"
#include "formats/file_limits.h"
#include "pattern/bits.h"

#include <bit>
#include <charconv>
#include <unordered_map>

namespace lifeboat {
namespace {

/// A node's level and its four parts.
using NodeLine = std::array<std::uint32_t, 5>;

struct NodeLineHash {
    std::size_t operator()(const NodeLine& line) const noexcept {
        return mixHash(mixHash(line[0], std::uint64_t{line[1]} << 32 | line[2]),
                       std::uint64_t{line[3]} << 32 | line[4]);
    }
};

/// Writes each distinct square once, and gives its number.
class NodeWriter {
public:
    NodeWriter(std::string& text, bool manyStates, Progress& progress)
        : text_(text), manyStates_(manyStates), progress_(progress) {}

    /// `share` is the part of the whole work that this node stands for.
    std::uint32_t write(const NodePtr& node, double share) {
        if (const auto known = written_.find(node.get()); known != written_.end()) {
            done_ += share;
            return known->second;
        }
        progress_.throwIfCancelled();
        const std::uint32_t countBefore = count_;
        std::uint32_t id = 0;
        if (node->isLeaf()) {
            id = writeSquare(*node, 0, 0, leafLevel);
            progress_.report(done_ += share);
        } else {
            NodeLine line{static_cast<std::uint32_t>(node->level)};
            for (int i = 0; i < 4; ++i)
                line[i + 1] = write(node->children[i], share / 4);
            id = writeLine(line);
        }
        if (id > countBefore)
            charge(*node);
        return written_[node.get()] = id;
    }

    std::uint32_t writeLine(const NodeLine& line) {
        if (line == NodeLine{line[0]})
            return 0;
        const auto [entry, isNew] = lines_.try_emplace(line, count_ + 1);
        if (isNew) {
            char digits[64];
            char* end = digits;
            for (const std::uint32_t number : line) {
                end = std::to_chars(end, end + 10, number).ptr;
                *end++ = ' ';
            }
            text_.append(digits, static_cast<std::size_t>(end - 1 - digits));
            endNode();
        }
        return entry->second;
    }

private:
    std::uint32_t writeSquare(const Node& leaf, int x, int y, int level) {
        if (!manyStates_ && level == 3)
            return writePicture(leaf.planes.front(), x, y);
        const int side = 1 << level;
        std::uint64_t occupied = 0;
        for (int row = y; row < y + side && occupied == 0; ++row)
            occupied = (leaf.occupiedRow(row) >> x) & lowBits(side);
        if (occupied == 0)
            return 0;
        NodeLine line{static_cast<std::uint32_t>(level)};
        for (int i = 0; i < 4; ++i) {
            const int left = x + (i & 1) * side / 2;
            const int top = y + (i >> 1) * side / 2;
            line[i + 1] =
                level == 1 ? leaf.leafState(left, top) : writeSquare(leaf, left, top, level - 1);
        }
        return writeLine(line);
    }

    std::uint32_t writePicture(const BitPlane& plane, int x, int y) {
        std::uint64_t cells = 0;
        for (int row = 0; row < 8; ++row)
            cells |= ((plane[y + row] >> x) & 0xff) << (row * 8);
        if (cells == 0)
            return 0;
        const auto [entry, isNew] = pictures_.try_emplace(cells, count_ + 1);
        if (isNew) {
            char picture[72];
            std::size_t length = 0;
            for (; cells != 0; cells >>= 8) {
                for (int i = 0; i < 8; ++i)
                    picture[length + i] = (cells >> i) & 1 ? '*' : '.';
                length += std::bit_width(cells & 0xff);
                picture[length++] = '$';
            }
            text_.append(picture, length);
            endNode();
        }
        return entry->second;
    }

    // Nothing is written that would be refused when it is read.
    void endNode() {
        text_ += '\n';
        if (++count_ > limits::macrocellNodes)
            throw limits::tooManyNodes();
        if (text_.size() > limits::bytes)
            throw limits::tooManyBytes();
    }
    void charge(const Node& node) {
        tiles_ += node.planes.size();
        if (tiles_ > limits::tiles)
            throw limits::tooManyTiles();
        if (!node.isLeaf() && ++branches_ >= limits::branches)
            throw limits::tooManyNodes();
    }

    std::string& text_;
    bool manyStates_;
    Progress& progress_;
    double done_ = 0;
    std::uint32_t count_ = 0;
    std::size_t tiles_ = 0;
    std::size_t branches_ = 0;
    std::unordered_map<const Node*, std::uint32_t> written_{{nullptr, 0}};
    std::unordered_map<std::uint64_t, std::uint32_t> pictures_;
    std::unordered_map<NodeLine, std::uint32_t, NodeLineHash> lines_;
};

/// The level of the root's quarters. They meet at the corner of the cell (0, 1).
int quarterLevel(const Rect& bounds) {
    const Coord reach = std::max({-bounds.x, bounds.right(), 1 - bounds.y, bounds.bottom() - 1});
    return std::max<int>(leafLevel, std::bit_width(static_cast<std::uint64_t>(reach - 1)));
}

} // namespace

std::string writeMacrocell(const Snapshot& snapshot, const Metadata& metadata, Progress& progress) {
    std::string text =
        "[M2] (Lifeboat)\n#R " + RuleAndWorld{snapshot.rule, snapshot.topology}.toString() + '\n';
    if (snapshot.generation > 0)
        text += "#G " + std::to_string(snapshot.generation) + '\n';
    text += metadataLines(metadata, hashPrefixes);

    const int level = quarterLevel(snapshot.pattern.bounds());
    const Coord side = Coord{1} << level;
    std::array<NodePtr, 4> quarters; // The writer knows nodes by address, so all must stay alive.
    NodeWriter writer(text, snapshot.rule.stateCount() > 2, progress);
    NodeLine root{static_cast<std::uint32_t>(level + 1)};
    for (int i = 0; i < 4; ++i) {
        quarters[i] = snapshot.pattern.square({i & 1 ? 0 : -side, i & 2 ? 1 : 1 - side}, level);
        root[i + 1] = writer.write(quarters[i], 0.25);
    }
    writer.writeLine(root);
    return text;
}

} // namespace lifeboat
