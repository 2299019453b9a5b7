#include "formats/codecs/codecs.h"
#include "formats/file_limits.h"

#include <bit>
#include <unordered_map>

namespace lifeboat {
namespace {

constexpr int pictureLevel = 3;
constexpr int highestFileLevel = 10'000;

/// A line of the file.
struct FileNode {
    /// Children, where 0 is empty; at level 1, states; in a picture, its upper and lower half.
    std::array<std::uint32_t, 4> parts{};
    std::uint16_t level = 0;
    bool isPicture = false;
    bool isUsed = false;

    bool empty() const { return parts == std::array<std::uint32_t, 4>{}; }
};

/// Golly's timeline: `#FRAMES` opens it, and each `#FRAME number root` is a generation.
bool isTimelineLine(std::string_view line) {
    return (line.starts_with("#FRAME ") || line.starts_with("#FRAMES ")) &&
           consistsOf(line.substr(7), "0123456789,^- ");
}

bool isNodeLine(std::string_view line) {
    if (line.empty())
        return false;
    if (!isAsciiDigit(line.front()))
        return std::ranges::all_of(line, [](char c) { return c == '.' || c == '*' || c == '$'; });
    return std::ranges::none_of(line, isAsciiLetter);
}

FileNode parsePicture(std::string_view line) {
    FileNode node{.level = pictureLevel, .isPicture = true};
    int x = 0;
    int y = 0;
    for (const char c : line) {
        if (y > 7 || (x > 7 && c != '$'))
            throw Error("a leaf is larger than 8×8");
        if (c == '*')
            node.parts[y / 4] |= 1U << (y % 4 * 8 + x);
        x = c == '$' ? 0 : x + 1;
        y += c == '$' ? 1 : 0;
    }
    return node;
}

/// The nodes as the file numbers them. Only those that the root uses become part of a Pattern.
class FileTree {
public:
    explicit FileTree(Reading& reading) : reading_(reading) {}

    void add(std::string_view line) {
        if (nodes_.size() > limits::macrocellNodes)
            throw limits::tooManyNodes();
        nodes_.push_back(isAsciiDigit(line.front()) ? parseBranch(line) : parsePicture(line));
        lastLine_ = line;
    }

    /// Takes note of a frame, whose root is used though no node holds it.
    void addTimelineLine(std::string_view line) {
        const auto frame = pointOnLine(line.substr(line.find(' ')));
        if (frame && frame->y > 0 && frame->y < std::ssize(nodes_))
            nodes_[frame->y].isUsed = true;
        reading_.noteDropped();
    }

    /// A whole file uses every node but the last.
    bool hasLooseNodes() const {
        return nodes_.size() > 2 && !std::all_of(nodes_.begin() + 1, nodes_.end() - 1,
                                                 [](const FileNode& node) { return node.isUsed; });
    }

    Pattern pattern() {
        const auto rootId = static_cast<std::uint32_t>(nodes_.size() - 1);
        const FileNode root = nodes_.back();
        if (root.empty())
            return {};
        if (root.level >= maxLevel)
            return vastPattern(root);
        const Coord half = Coord{1} << (root.level - 1);
        return {convert(rootId), {-half, 1 - half}};
    }

private:
    FileNode parseBranch(std::string_view line) {
        std::array<std::uint32_t, 5> numbers{};
        for (std::uint32_t& number : numbers) {
            const auto taken = takeNumber(line, UINT32_MAX);
            skipBlanks(line);
            if (!taken || (&number == &numbers.back() && !line.empty()))
                throw Error("a node needs five numbers: its level and its four quarters");
            number = static_cast<std::uint32_t>(*taken);
        }
        if (numbers[0] < 1 || numbers[0] > highestFileLevel)
            throw Error("a node cannot have level " + std::to_string(numbers[0]));
        FileNode node{.level = static_cast<std::uint16_t>(numbers[0])};
        for (int i = 0; i < 4; ++i)
            node.parts[i] = node.level == 1 ? checkedState(numbers[i + 1])
                                            : checkedChild(numbers[i + 1], node.level);
        return node;
    }

    static std::uint32_t checkedState(std::uint32_t state) {
        if (state > 255)
            throw Error("a cell cannot have state " + std::to_string(state));
        return state;
    }

    std::uint32_t checkedChild(std::uint32_t id, int parentLevel) {
        if (id >= nodes_.size())
            throw Error("node " + std::to_string(id) + " is used before it is defined");
        FileNode& child = nodes_[id];
        if (id != 0 && child.level != parentLevel - 1)
            throw Error("a node of level " + std::to_string(parentLevel) + " cannot hold node " +
                        std::to_string(id) + ", of level " + std::to_string(child.level));
        child.isUsed = true;
        return child.empty() ? 0 : id;
    }

    /// A root as large as the plane or larger: only what lies about its centre can be in range.
    Pattern vastPattern(const FileNode& root) {
        constexpr Coord side = coordLimit;
        Pattern whole;
        for (int i = 0; i < 4; ++i) {
            std::uint32_t id = root.parts[i];
            while (id != 0 && nodes_[id].level >= maxLevel) {
                FileNode outer = nodes_[id];
                id = std::exchange(outer.parts[3 - i], 0);
                if (!outer.empty())
                    throw pastCoordinateLimit();
            }
            whole = whole.overlaid({convert(id), {i & 1 ? 0 : -side, i & 2 ? 1 : 1 - side}});
        }
        return whole;
    }

    NodePtr convert(std::uint32_t id) {
        if (id == 0)
            return nullptr;
        if (const auto known = converted_.find(id); known != converted_.end())
            return known->second;
        reading_.moveTo(lastLine_);
        const FileNode& node = nodes_[id];
        NodePtr result;
        if (node.level > leafLevel) {
            if (++branches_ > limits::branches)
                throw limits::tooManyNodes();
            result = Node::branch({convert(node.parts[0]), convert(node.parts[1]),
                                   convert(node.parts[2]), convert(node.parts[3])});
        } else {
            std::vector<BitPlane> planes(1);
            paint(node, 0, 0, planes);
            tiles_ += planes.size();
            if (tiles_ > limits::tiles)
                throw limits::tooManyTiles();
            result = Node::leaf(std::move(planes));
        }
        return converted_[id] = result;
    }

    void paint(const FileNode& node, int x, int y, std::vector<BitPlane>& planes) const {
        if (node.isPicture) {
            for (int row = 0; row < 8; ++row)
                planes[0][y + row] |= std::uint64_t{(node.parts[row / 4] >> (row % 4 * 8)) & 0xff}
                                      << x;
            return;
        }
        const int half = 1 << (node.level - 1);
        for (int i = 0; i < 4; ++i) {
            const std::uint32_t part = node.parts[i];
            const int left = x + (i & 1) * half;
            const int top = y + (i >> 1) * half;
            if (part != 0 && node.level > 1) {
                paint(nodes_[part], left, top, planes);
            } else if (part != 0) {
                planes.resize(std::max<std::size_t>(planes.size(), std::bit_width(part)));
                for (std::size_t bit = 0; bit < planes.size(); ++bit)
                    planes[bit][top] |= std::uint64_t{(part >> bit) & 1} << left;
            }
        }
    }

    Reading& reading_;
    std::string_view lastLine_;
    std::vector<FileNode> nodes_{FileNode{}}; ///< Numbered from 1.
    std::unordered_map<std::uint32_t, NodePtr> converted_;
    std::size_t tiles_ = 0;
    std::size_t branches_ = 0;
};

} // namespace

PatternFile readMacrocell(Reading& reading, std::string_view body) {
    takeLine(body); // [M2]
    FileTree tree(reading);
    const auto isData = [](std::string_view line) {
        return isNodeLine(line) || isTimelineLine(line);
    };
    while (const auto line = reading.nextData(body, isData, "0123456789.*$", "a node")) {
        if (line->front() == '#')
            tree.addTimelineLine(*line);
        else
            tree.add(*line);
    }
    if (tree.hasLooseNodes())
        reading.warn("the file may be cut short: its last node leaves others unused");
    const RuleAndWorld where = reading.ruleAndWorld();
    return reading.finish(tree.pattern(), where);
}

} // namespace lifeboat
