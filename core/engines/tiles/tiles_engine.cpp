#include "engines/tiles/tiles_engine.h"

#include "engines/support/leaf_count.h"
#include "pattern/effort.h"

#include <bit>

namespace lifeboat {

namespace {

constexpr double tilesPerLeaf = double{leafSide} * leafSide / tileSide / tileSide;
constexpr unsigned allDirections = (1U << 9) - 1;
// A visit's outcome has a bit for each direction that it stirred, and these.
constexpr unsigned recalledVisit = kernel::recalled >> kernel::stirredShift;
constexpr unsigned needsMore = 1U << 10;

} // namespace

double TilesEngine::bytesFor(double leaves, int planes) {
    return leaves * tilesPerLeaf * static_cast<double>(TileMap::bytesPerTile(planes));
}

double TilesEngine::leavesHeld() const {
    return static_cast<double>(map_.size()) / tilesPerLeaf;
}

void TilesEngine::loadCells(const Pattern& pattern) {
    kernel_.reset();
    map_ = TileMap(planesFor(rule().stateCount()));
    images_ = {TileImage(0), TileImage(1)};
    memo_ = {};
    woken_.assign(woken_.size(), {});
    visited_.clear();
    mayBeEmpty_.clear();
    stride_ = 0;
    edit({}, pattern);
    tilesAfterDrop_ = map_.size();
}

void TilesEngine::edit(const Pattern& erased, const Pattern& added) {
    // A pattern of shared nodes can be vast, so it is measured before it is unfolded.
    if (bytesFor(countLeaves(added).placed, map_.planes()) > 2.0 * double(memoryLimit()))
        throw OutOfMemory();
    const int stride = std::exchange(stride_, 0);
    const bool vast = countLeaves(erased).placed > double(map_.size());
    // With no stride, the next step wakes every tile anyway.
    paint(vast ? cells().within(erased) : erased, true, stride != 0);
    paint(added, false, stride != 0);
    stride_ = stride;
}

void TilesEngine::paint(const Pattern& pattern, bool erase, bool wakes) {
    pattern.forEachLeaf(pattern.bounds(), [&](Point corner, const Node& leaf) {
        Effort::spend();
        const Rect area = leaf.bounds.translated(corner);
        for (Coord y = tileOf(area.y); y <= tileOf(area.bottom() - 1); ++y) {
            for (Coord x = tileOf(area.x); x <= tileOf(area.right() - 1); ++x) {
                Tile* tile = erase ? map_.find({x, y}) : map_.obtain({x, y});
                if (tile == map_.blank())
                    continue;
                // Taking cells away can cause births, so the old cells' reach counts too.
                if (wakes)
                    wakeAllAround(tile);
                paintTile(tile, corner - Point{x * tileSide, y * tileSide}, leaf, erase);
                tile->disturbed = true;
                noteChange(tile);
                if (wakes)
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
    woken_[0].reach(map_.idLimit());
    woken_[0].add(tile->id(), kernel::stirredAll);
}

void TilesEngine::wakeToward(Tile* tile, unsigned directions) {
    for (unsigned rest = directions; rest != 0; rest &= rest - 1) {
        const int i = std::countr_zero(rest);
        wake(tile->around[i] != 0 ? map_.at(tile->around[i])
                                  : map_.obtain(map_.indexOf(tile) + offsetInBlock(i)));
    }
}

void TilesEngine::wakeAllAround(Tile* tile) {
    wakeToward(tile, (allDirections & ~tile->missing) | map_.reach(tile, front_));
}

void TilesEngine::wakeEverything() {
    for (Tile* tile : map_.all()) {
        tile->disturbed = true;
        tile->population = {-1, -1};
        wake(tile);
        if (tile->missing != 0)
            wakeToward(tile, map_.reach(tile, front_));
    }
}

void TilesEngine::visit(std::span<Stirs::Entry> batch, Stirs& woken) {
    std::array<kernel::Visit, kernel::largestBatch> visits;
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Tile* tile = map_.at(batch[i].id);
#pragma GCC unroll 9
        for (int direction = 0; direction < 9; ++direction)
            visits[i].around[direction] = map_.cells(map_.at(tile->around[direction]), front_);
        visits[i].target = map_.cells(tile, front_ ^ 1);
        visits[i].stir = batch[i].stir;
        visits[i].recent = &tile->recent;
    }
    kernel_->stepTiles({visits.data(), static_cast<int>(batch.size()), stride_, memo_.get()},
                       generation());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        Tile* tile = map_.at(batch[i].id);
        const auto [firstEight, last] = visits[i].changes;
#pragma GCC unroll 9
        for (int direction = 0; direction < 9; ++direction)
            woken.add(tile->around[direction],
                      kernel::Stir(direction < 8 ? firstEight >> 8 * direction : last));
        const auto outcome = static_cast<unsigned>(last >> kernel::stirredShift);
        tile->population[front_ ^ 1] |= (outcome & allDirections) != 0 ? -1 : 0;
        const bool more = ((outcome & tile->missing) | tile->disturbed) != 0;
        batch[i].outcome = static_cast<std::uint16_t>(outcome | (more ? needsMore : 0));
    }
}

bool TilesEngine::visitAwake(bool manyStepsFollow, const Watch& watch) {
    woken_[0].moveInto(visited_);
    const std::size_t count = visited_.size();
    // A recalled visit takes a fifth of the time.
    const double work = double(count * stride_) * (1 - 0.8 * memo_.recalledShare());
    const bool shared =
        team_.threads() > 1 && sharing_.shares(work, manyStepsFollow) && team_.hasHelp();
    for (Stirs& woken : std::span(woken_).first(shared ? woken_.size() : 1))
        woken.reach(map_.idLimit());
    const std::size_t batch =
        std::clamp<std::size_t>(shared ? count / 8 : count, 4, kernel::largestBatch);
    std::atomic<bool> abandoned = false;
    const auto visitBatch = [&](std::size_t index, int thread) {
        if (abandoned || (index % 64 == 63 && watch.expired())) {
            abandoned = true;
            return;
        }
        const std::span rest = std::span(visited_).subspan(index * batch);
        visit(rest.first(std::min(batch, rest.size())), woken_[thread]);
    };
    const std::size_t batches = (count + batch - 1) / batch;
    if (shared) {
        team_.forEachOnThread(batches, std::ref(visitBatch));
        for (Stirs& other : std::span(woken_).subspan(1))
            woken_[0].takeFrom(other);
    } else {
        for (std::size_t index = 0; index < batches; ++index)
            visitBatch(index, 0);
    }
    woken_[0].forgetBlank();
    return !abandoned;
}

// What the threads could not do as they went.
void TilesEngine::wakeForNextStep() {
    const unsigned wanted = needsMore | (images_[front_].isListening() ? allDirections : 0);
    mayBeEmpty_.resize(map_.idLimit());
    std::size_t recalled = 0;
    for (const auto [id, stir, changes] : visited_) {
        mayBeEmpty_[id] = 1;
        recalled += (changes & recalledVisit) != 0 ? 1 : 0;
        if ((changes & wanted) == 0)
            continue;
        Tile* tile = map_.at(id);
        if ((changes & allDirections) != 0)
            images_[front_].noteChange(tile, map_);
        if ((changes & needsMore) != 0) {
            // A neighbour that another tile has just made is stirred all over already.
            wakeToward(tile, changes & tile->missing);
            if (std::exchange(tile->disturbed, false))
                wakeAllAround(tile);
        }
    }
    if (map_.planes() == 1)
        memo_.noteStep(visited_.size(), recalled);
    if (map_.size() > tilesAfterDrop_ + tilesAfterDrop_ / 4 + 16)
        dropEmptyTiles();
}

void TilesEngine::dropEmptyTiles() {
    woken_[0].reach(map_.idLimit());
    for (TileId id = 1; id < mayBeEmpty_.size(); ++id)
        if (std::exchange(mayBeEmpty_[id], 0) != 0 && !woken_[0].contains(id) &&
            map_.isEmpty(map_.at(id)))
            map_.remove(map_.at(id));
    tilesAfterDrop_ = map_.size();
}

bool TilesEngine::stepOnce(int stride, bool manyStepsFollow, const Watch& watch) {
    if (!kernel_)
        kernel_ = kernelFor(rule());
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
        if (!visitAwake(manyStepsFollow, watch)) {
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
    if (stride_ != 0 && woken_[0].empty() && limit >= stride_) {
        const Generation steps = limit / stride_;
        front_ ^= static_cast<int>(steps & 1);
        return steps * stride_;
    }
    // Changing the stride wakes every tile, which a short run cannot repay if most are asleep.
    const bool keepStride = stride_ != 0 && limit % stride_ == 0 && limit < 8 * stride_ &&
                            visited_.size() < map_.size() / 2;
    int stride =
        keepStride ? stride_ : static_cast<int>(std::min<Generation>(limit, kernel::tileMargin));
    if (map_.nearLimit())
        stride = 1;
    return stepOnce(stride, limit > 512, watch) ? stride : 0;
}

} // namespace lifeboat
