#include "engines/tiles/tile_image.h"

#include "pattern/effort.h"

namespace lifeboat {
namespace {

std::vector<Point> leavesOver(const std::vector<Point>& tiles) {
    std::vector<Point> corners;
    for (const Point index : tiles) {
        const Point first{index.x * tileSide, index.y * tileSide};
        for (Coord y = first.y & -leafSide; y < first.y + tileSide; y += leafSide)
            for (Coord x = first.x & -leafSide; x < first.x + tileSide; x += leafSide)
                corners.push_back({x, y});
    }
    std::ranges::sort(corners);
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    return corners;
}

} // namespace

// A leaf starts 0, 16 or 32 cells into a tile, so it always lies on 2×2 of them.
NodePtr TileImage::readLeaf(const TileMap& map, Point corner) const {
    const Point index{tileOf(corner.x), tileOf(corner.y)};
    const auto skipX = static_cast<int>(corner.x - index.x * tileSide);
    const auto skipY = static_cast<int>(corner.y - index.y * tileSide);
    std::vector<BitPlane> planes(map.planes());
    for (const int south : {0, 1}) {
        const Word* west = map.cells(map.find(index + Point{0, south}), buffer_);
        const Word* east = map.cells(map.find(index + Point{1, south}), buffer_);
        const int top = south == 0 ? 0 : tileSide - skipY;
        const int bottom = south == 0 ? tileSide - skipY : leafSide;
        for (int p = 0; p < map.planes(); ++p) {
            const int first = (p - south) * tileSide + skipY;
            for (int y = top; y < bottom; ++y)
                planes[p][y] = west[first + y] >> (kernel::tileMargin + skipX) |
                               east[first + y] << (tileSide - kernel::tileMargin - skipX);
        }
    }
    return Node::leaf(std::move(planes));
}

const Pattern& TileImage::update(const TileMap& map) {
    if (complete_ && changed_.empty())
        return pattern_;
    const bool patching =
        std::exchange(complete_, false) && changed_.size() < map.size() / 2 && !map.nearLimit();
    if (!patching) {
        changed_.clear();
        for (const Tile* tile : map.all())
            changed_.push_back(map.indexOf(tile));
    }
    for (const Point index : changed_)
        map.find(index)->listedAsChanged[buffer_] = false;

    static const NodePtr fullLeaf = Pattern::filled({0, 0, leafSide, leafSide}).root();
    std::vector<PlacedLeaf> fresh;
    std::vector<PlacedLeaf> outdated;
    for (const Point corner : leavesOver(changed_)) {
        Effort::spend();
        fresh.push_back({corner, readLeaf(map, corner)});
        if (patching)
            outdated.push_back({corner, fullLeaf});
    }
    const Pattern kept = patching ? pattern_.without(assemble(std::move(outdated))) : Pattern();
    pattern_ = kept.overlaid(assemble(std::move(fresh)));
    changed_.clear();
    complete_ = true;
    return pattern_;
}

} // namespace lifeboat
