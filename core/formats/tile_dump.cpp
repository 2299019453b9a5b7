#include "formats/tile_dump.h"

#include "formats/file_limits.h"
#include "formats/writing/output.h"

#include <endian.h>
#include <zlib.h>

#include <bit>
#include <cstring>
#include <unordered_map>

namespace lifeboat {
namespace {

constexpr std::string_view dumpSignature = "Lifeboat tiles\n";
constexpr std::size_t numberBytes = sizeof(std::uint64_t);

uLong extendedChecksum(uLong checksum, std::string_view bytes) {
    return crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

void addNumber(Output& output, std::uint64_t number) {
    char* place = output.room(numberBytes);
    number = htole64(number);
    std::memcpy(place, &number, numberBytes);
    output.advanceTo(place + numberBytes);
}

class TreeDumper {
public:
    TreeDumper(Output& output, Progress& progress) : output_(output), progress_(progress) {}

    /// Gives the node's number. `share` is the part of the whole work that it stands for.
    std::uint64_t write(const NodePtr& node, double share) {
        if (const auto known = numbers_.find(node.get()); known != numbers_.end()) {
            done_ += share;
            return known->second;
        }
        progress_.throwIfCancelled();
        if (node->isLeaf()) {
            writeLeaf(*node);
            progress_.report(done_ += share);
        } else {
            std::array<std::uint64_t, 4> children{};
            for (std::size_t i = 0; i < children.size(); ++i)
                children[i] = write(node->children[i], share / 4);
            output_.add("B");
            for (const std::uint64_t child : children)
                addNumber(output_, child);
        }
        return numbers_.emplace(node.get(), numbers_.size()).first->second;
    }

private:
    void writeLeaf(const Node& leaf) {
        output_.add(std::string{'L', static_cast<char>(leaf.planes.size())});
        for (const BitPlane& plane : leaf.planes) {
            std::uint64_t usedRows = 0;
            for (int y = 0; y < leafSide; ++y)
                usedRows |= std::uint64_t{plane[y] != 0} << y;
            addNumber(output_, usedRows);
            for (; usedRows != 0; usedRows &= usedRows - 1)
                addNumber(output_, plane[std::countr_zero(usedRows)]);
        }
    }

    Output& output_;
    Progress& progress_;
    double done_ = 0;
    std::unordered_map<const Node*, std::uint64_t> numbers_{{nullptr, 0}};
};

void requireSound(bool sound) {
    if (!sound)
        throw Error("it is damaged or cut short");
}

std::string_view takeDumped(std::string_view& bytes, std::uint64_t count) {
    requireSound(count <= bytes.size());
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::uint64_t takeDumpedNumber(std::string_view& bytes) {
    std::uint64_t number = 0;
    std::memcpy(&number, takeDumped(bytes, numberBytes).data(), numberBytes);
    return le64toh(number);
}

NodePtr takeLeaf(std::string_view& bytes) {
    const auto count = static_cast<unsigned char>(takeDumped(bytes, 1).front());
    requireSound(count <= std::numeric_limits<State>::digits);
    std::vector<BitPlane> planes(count);
    for (BitPlane& plane : planes)
        for (std::uint64_t rows = takeDumpedNumber(bytes); rows != 0; rows &= rows - 1)
            plane[std::countr_zero(rows)] = takeDumpedNumber(bytes);
    return Node::leaf(std::move(planes));
}

NodePtr takeBranch(std::string_view& bytes, const std::vector<NodePtr>& earlier) {
    std::array<NodePtr, 4> children;
    int level = 0;
    for (NodePtr& child : children) {
        const std::uint64_t number = takeDumpedNumber(bytes);
        requireSound(number < earlier.size());
        child = earlier[number];
        if (child) {
            requireSound(child->level < maxLevel && (level == 0 || level == child->level));
            level = child->level;
        }
    }
    return Node::branch(std::move(children));
}

} // namespace

void writeTileDump(const Snapshot& snapshot, const Metadata& metadata, const ByteSink& sink,
                   Progress& progress) {
    uLong checksum = 0;
    Output output(
        [&](std::string_view bytes) {
            checksum = extendedChecksum(checksum, bytes);
            sink(bytes);
        },
        SIZE_MAX);
    Snapshot withoutCells = snapshot;
    withoutCells.pattern = {};
    Metadata withRule = metadata;
    withRule.carriesRule = true;
    const std::string head = writePattern(withoutCells, withRule, {Format::Macrocell});
    output.add(dumpSignature);
    addNumber(output, head.size());
    output.add(head);
    TreeDumper(output, progress).write(snapshot.pattern.root(), 1);
    output.add("E");
    addNumber(output, static_cast<std::uint64_t>(snapshot.pattern.corner().x));
    addNumber(output, static_cast<std::uint64_t>(snapshot.pattern.corner().y));
    output.flush();
    addNumber(output, checksum);
    output.flush();
}

bool isTileDump(std::string_view bytes) {
    // A text with this title has no zero byte.
    return bytes.starts_with(dumpSignature) &&
           bytes.find('\0') < dumpSignature.size() + numberBytes;
}

PatternFile readTileDump(std::string_view bytes, TileDumpSize size, const RuleCatalog& rules) {
    requireSound(isTileDump(bytes));
    std::string_view rest = takeDumped(bytes, bytes.size() - numberBytes);
    requireSound(takeDumpedNumber(bytes) == extendedChecksum(0, rest));

    takeDumped(rest, dumpSignature.size());
    const std::uint64_t headBytes = takeDumpedNumber(rest);
    requireSound(rest.starts_with("[M2]"));
    PatternFile file = readPattern(takeDumped(rest, headBytes), {}, nullptr, rules);
    std::vector<NodePtr> nodes{nullptr};
    std::size_t tiles = 0;
    for (char kind = 0; (kind = takeDumped(rest, 1).front()) != 'E';) {
        requireSound(kind == 'L' || kind == 'B');
        nodes.push_back(kind == 'L' ? takeLeaf(rest) : takeBranch(rest, nodes));
        requireSound(nodes.back() != nullptr);
        tiles += nodes.back()->planes.size();
        if (size == TileDumpSize::WithinFileLimits && tiles > limits::tiles)
            throw limits::tooManyTiles();
        if (size == TileDumpSize::WithinFileLimits && nodes.size() > limits::branches)
            throw limits::tooManyNodes();
    }
    const auto x = static_cast<Coord>(takeDumpedNumber(rest));
    const auto y = static_cast<Coord>(takeDumpedNumber(rest));
    const Pattern cells(nodes.back(), {x, y});
    requireSound(cells.maxState() < file.snapshot.rule.stateCount() &&
                 (cells.empty() || file.snapshot.topology.bounds().contains(cells.bounds())));
    file.snapshot.pattern = cells;
    return file;
}

} // namespace lifeboat
