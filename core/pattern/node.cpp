#include "pattern/node.h"

#include "base/detached.h"
#include "base/error.h"
#include "pattern/bits.h"

#include <bit>
#include <functional>

namespace lifeboat {
namespace {

/// The freeing of one tree.
struct Freeing {
    int branches = 0;
    std::vector<std::array<NodePtr, 4>> leftOver;
};

thread_local bool freesElsewhere = false;
thread_local Freeing* freeing = nullptr;

bool isBlank(const BitPlane& plane) {
    return std::ranges::all_of(plane, [](std::uint64_t row) { return row == 0; });
}

// Decides the highest state a bit at a time, from the top, keeping the cells still in the race.
State highestState(const std::vector<BitPlane>& planes) {
    BitPlane leaders = planes.back();
    unsigned state = 1;
    for (auto plane = planes.rbegin() + 1; plane != planes.rend(); ++plane) {
        BitPlane narrowed;
        std::ranges::transform(leaders, *plane, narrowed.begin(), std::bit_and());
        state <<= 1;
        if (!isBlank(narrowed)) {
            leaders = narrowed;
            state |= 1;
        }
    }
    return static_cast<State>(state);
}

} // namespace

void Node::freeLargeTreesElsewhere() {
    freesElsewhere = true;
}

Node::~Node() {
    if (!freesElsewhere || isLeaf())
        return;
    Freeing outermost;
    if (!freeing)
        freeing = &outermost;
    constexpr int mostBranchesHere = 500;
    try {
        if (++freeing->branches > mostBranchesHere)
            freeing->leftOver.push_back(std::move(children));
        children = {};
        if (!outermost.leftOver.empty())
            runDetached([trees = std::move(outermost.leftOver)] {});
    } catch (const std::exception&) {
        freesElsewhere = false; // There is no room for another thread.
    }
    if (freeing == &outermost)
        freeing = nullptr;
}

NodePtr Node::leaf(std::vector<BitPlane> planes) {
    while (!planes.empty() && isBlank(planes.back()))
        planes.pop_back();
    if (planes.empty())
        return nullptr;

    BitPlane occupied = planes.front();
    for (std::size_t i = 1; i < planes.size(); ++i)
        std::ranges::transform(occupied, planes[i], occupied.begin(), std::bit_or());
    std::uint64_t columns = 0;
    for (const std::uint64_t row : occupied)
        columns |= row;
    int top = 0;
    while (occupied[top] == 0)
        ++top;
    int bottom = leafSide;
    while (occupied[bottom - 1] == 0)
        --bottom;

    auto node = std::make_shared<Node>();
    node->population = static_cast<Count>(countBits(occupied));
    node->bounds = Rect::fromEdges(std::countr_zero(columns), top,
                                   leafSide - std::countl_zero(columns), bottom);
    node->maxState = planes.size() == 1 ? 1 : highestState(planes);
    node->planes = std::move(planes);
    return node;
}

NodePtr Node::branch(std::array<NodePtr, 4> children) {
    const auto* first = std::ranges::find_if(children, [](const NodePtr& c) { return bool(c); });
    if (first == children.end())
        return nullptr;

    auto node = std::make_shared<Node>();
    node->level = (*first)->level + 1;
    for (int i = 0; i < 4; ++i) {
        const NodePtr& child = children[i];
        if (!child)
            continue;
        const Point offset = node->childOffset(i);
        if (WideCoord{offset.x} + child->bounds.right() > INT64_MAX ||
            WideCoord{offset.y} + child->bounds.bottom() > INT64_MAX)
            throw pastCoordinateLimit();
        node->population += child->population;
        node->bounds = node->bounds.united(child->bounds.translated(offset));
        node->maxState = std::max(node->maxState, child->maxState);
    }
    node->children = std::move(children);
    return node;
}

} // namespace lifeboat
