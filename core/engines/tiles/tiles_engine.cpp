#include "engines/tiles/tiles_engine.h"

#include "engines/support/leaf_count.h"

#include <bit>

namespace lifeboat {

double TilesEngine::bytesFor(double leaves, int planes) {
    constexpr double tilesPerLeaf = double{leafSide} * leafSide / tileSide / tileSide;
    return leaves * tilesPerLeaf * static_cast<double>(TileMap::bytesPerTile(planes));
}

void TilesEngine::loadCells(const Pattern& pattern) {
    kernel_ = kernelFor(rule());
    map_ = TileMap(kernel_->planes());
    images_ = {TileImage(0), TileImage(1)};
    awake_.clear();
    stride_ = 0;
    edit({}, pattern);
}

void TilesEngine::edit(const Pattern& erased, const Pattern& added) {
    // A pattern of shared nodes can be vast, so it is measured before it is unfolded.
    if (bytesFor(countLeaves(added).placed, kernel_->planes()) > 2.0 * double(memoryLimit()))
        throw OutOfMemory();
    const int stride = std::exchange(stride_, 0);
    const bool vast = countLeaves(erased).placed > double(map_.size());
    paint(vast ? cells().within(erased) : erased, true);
    paint(added, false);
    stride_ = stride;
}

void TilesEngine::paint(const Pattern& pattern, bool erase) {
    pattern.forEachLeaf(pattern.bounds(), [&](Point corner, const Node& leaf) {
        const Rect area = leaf.bounds.translated(corner);
        for (Coord y = tileOf(area.y); y <= tileOf(area.bottom() - 1); ++y) {
            for (Coord x = tileOf(area.x); x <= tileOf(area.right() - 1); ++x) {
                Tile* tile = erase ? map_.find({x, y}) : map_.obtain({x, y});
                if (tile == map_.blank())
                    continue;
                // Taking cells away can cause births, so the old cells' reach counts too.
                wakeAllAround(tile);
                paintTile(tile, corner - Point{x * tileSide, y * tileSide}, leaf, erase);
                tile->disturbed = true;
                noteChange(tile);
                wakeAllAround(tile);
            }
        }
    });
}

void TilesEngine::paintTile(Tile* tile, Point corner, const Node& leaf, bool erase) {
    const Coord shift = corner.x + kernel::tileMargin;
    const auto placed = [&](Word row) {
        return (shift >= 0 ? row << shift : row >> -shift) & kernel::tileBits;
    };
    const Rect area = leaf.bounds.translated(corner).intersected({0, 0, tileSide, tileSide});
    for (Coord y = area.y; y < area.bottom(); ++y) {
        const auto source = static_cast<int>(y - corner.y);
        const Word mask = placed(leaf.occupiedRow(source));
        for (int p = 0; p < map_.planes(); ++p) {
            Word& row = map_.cells(tile, front_)[p * tileSide + y];
            row &= ~mask;
            if (!erase && p < std::ssize(leaf.planes))
                row |= placed(leaf.planes[p][source]);
        }
    }
}

inline void TilesEngine::noteChange(Tile* tile) {
    tile->population[front_] = -1;
    images_[front_].noteChange(tile, map_);
}

inline void TilesEngine::wake(Tile* tile) {
    if (!tile->awake) {
        awake_.push_back(tile);
        tile->awake = true;
    }
}

void TilesEngine::wakeToward(Tile* tile, unsigned directions) {
    // The bits close up over the middle one, as the neighbours do.
    for (unsigned rest = (directions & 15) | directions >> 5 << 4; rest != 0; rest &= rest - 1) {
        const int i = std::countr_zero(rest);
        Tile* other = tile->neighbours[i];
        wake(other != map_.blank() ? other : map_.obtain(tile->index + tileOffset(i + i / 4)));
    }
}

void TilesEngine::wakeAllAround(Tile* tile) {
    wake(tile);
    for (Tile* other : tile->neighbours)
        if (other != map_.blank())
            wake(other);
    wakeToward(tile, map_.reach(tile, front_));
}

void TilesEngine::wakeEverything() {
    awake_.clear();
    for (const auto& [index, tile] : map_) {
        awake_.push_back(tile);
        tile->awake = tile->disturbed = true;
        tile->population = {-1, -1};
    }
    // Neighbours in the list are neighbours in the cache, and on one thread.
    std::ranges::sort(awake_, {}, &Tile::index);
    for (std::size_t i = 0, count = awake_.size(); i < count; ++i)
        wakeToward(awake_[i], map_.reach(awake_[i], front_));
}

bool TilesEngine::visitAwake(const Watch& watch) {
    constexpr std::size_t batch = 32;
    const std::size_t count = awake_.size();
    changes_.resize(count);
    std::atomic<bool> abandoned = false;
    const auto visitBatch = [&](std::size_t index) {
        if (abandoned || (index % 64 == 63 && watch.expired())) {
            abandoned = true;
            return;
        }
        for (std::size_t i = index * batch; i < std::min(count, (index + 1) * batch); ++i) {
            Tile* tile = awake_[i];
            std::array<const Word*, 9> around{};
            for (int direction = 0; direction < 9; ++direction)
                around[direction] =
                    map_.cells(direction == 4 ? tile : tile->neighbour(direction), front_);
            changes_[i] = static_cast<std::uint16_t>(kernel_->stepTile(
                around.data(), map_.cells(tile, front_ ^ 1), stride_, generation()));
        }
    };
    const std::size_t batches = (count + batch - 1) / batch;
    if (count * stride_ >= 1024)
        team_.forEach(batches, std::ref(visitBatch));
    else
        for (std::size_t index = 0; index < batches; ++index)
            visitBatch(index);
    return !abandoned;
}

void TilesEngine::wakeForNextStep() {
    visited_.swap(awake_);
    awake_.clear();
    for (Tile* tile : visited_)
        tile->awake = false;
    for (std::size_t i = 0; i < visited_.size(); ++i) {
        Tile* tile = visited_[i];
        if (changes_[i] != 0) {
            noteChange(tile);
            wake(tile);
            wakeToward(tile, changes_[i]);
        }
        if (tile->disturbed) {
            tile->disturbed = false;
            wakeAllAround(tile);
        }
    }
    for (Tile* tile : visited_)
        if (!tile->awake && map_.isEmpty(tile))
            map_.remove(tile);
}

bool TilesEngine::stepOnce(int stride, const Watch& watch) {
    if (stride_ != stride) {
        stride_ = 0;
        wakeEverything();
        stride_ = stride;
    }
    // A step that fails has spoilt only the back buffer.
    const int front = front_;
    const auto abandon = [&] {
        front_ = front;
        stride_ = 0;
        images_[front ^ 1].noteChangeEverywhere();
    };
    try {
        if (!visitAwake(watch)) {
            abandon();
            return false;
        }
        front_ ^= 1;
        wakeForNextStep();
        if (map_.nearLimit())
            cells();
    } catch (...) {
        abandon();
        throw;
    }
    return true;
}

Generation TilesEngine::step(Generation limit, const Watch& watch) {
    if (stride_ != 0 && awake_.empty() && limit >= stride_) {
        const Generation steps = limit / stride_;
        front_ ^= static_cast<int>(steps & 1);
        return steps * stride_;
    }
    // Changing the stride wakes every tile, which a short run cannot repay if most are asleep.
    const bool keepStride = stride_ != 0 && limit % stride_ == 0 && limit < 8 * stride_ &&
                            awake_.size() < map_.size() / 2;
    int stride =
        keepStride ? stride_ : static_cast<int>(std::min<Generation>(limit, kernel::tileMargin));
    if (map_.nearLimit())
        stride = 1;
    return stepOnce(stride, watch) ? stride : 0;
}

} // namespace lifeboat
