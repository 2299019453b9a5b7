#include "engines/tiles/tile_map.h"

#include <functional>
#include <new>
#include <numeric>

namespace lifeboat {

namespace {

/// How many times emptier than usual the index is kept. Most searches are for a tile that is not
/// there, and those end sooner in an empty one. For a large map, memory matters more.
Id sparseness(std::size_t tiles) {
    return tiles < 8192 ? 4 : 1;
}

void linkTile(Tile* tile, int direction, TileId other) {
    tile->around[direction] = other;
    tile->missing = (tile->missing & ~(1 << direction)) | (other == 0 ? 1 << direction : 0);
}

Hash hashOfIndex(Point index) {
    return PointHash()(index);
}

} // namespace

TileMap::TileMap(int planes) : planes_(planes) {
    addBlock();
    spare_.pop_back();
    blank_ = byId_[0];
}

std::size_t TileMap::bytesPerTile(int planes) {
    return sizeof(Tile) + 2 * sizeof(Word) * tileSide * planes;
}

// Blocks grow from a few tiles, so that a small pattern starts at once.
void TileMap::addBlock() {
    const std::size_t bytes = bytesPerTile(planes_);
    const std::size_t size = std::min({std::max<std::size_t>(8, byId_.size() / 2) * bytes,
                                       hugePageBytes, std::max(memoryLimit() / 16, bytes)});
    if (!blocks_.empty())
        requireMemory(size);
    const std::size_t first = byId_.size();
    const std::size_t count = size / bytes;
    char* block = blocks_.emplace_back(size).as<char>();
    indices_.resize(first + count);
    byId_.resize(first + count);
    for (std::size_t i = count; i-- > 0;) {
        byId_[first + i] = new (block + i * bytes) Tile;
        setAside(static_cast<TileId>(first + i));
    }
}

void TileMap::setAside(TileId id) {
    spare_.push_back(id);
    indices_[id] = {coordLimit, id}; // Where no tile can be.
}

void TileMap::reindex() {
    const auto limit = static_cast<Id>(idLimit());
    byIndex_.rebuild(
        limit, [&](TileId id) { return hashOfIndex(indices_[id]); },
        (2 * sparseness(limit) - 1) * limit);
    slotsTaken_ = limit;
}

inline TileId& TileMap::slotOf(Point index) const {
    return byIndex_.find(hashOfIndex(index), [&](TileId id) { return indices_[id] == index; });
}

std::vector<Tile*> TileMap::all() const {
    std::vector<Tile*> tiles;
    tiles.reserve(size());
    std::ranges::copy_if(byId_, std::back_inserter(tiles), &Tile::id);
    return tiles;
}

Tile* TileMap::find(Point index) const {
    return at(byIndex_.idIn(slotOf(index)));
}

Tile* TileMap::obtain(Point index) {
    if (Tile* known = find(index); known != blank_)
        return known;
    for (const int direction : {0, 1, 2, 3, 5, 6, 7, 8})
        byIndex_.guesser().prefetch(hashOfIndex(index + offsetInBlock(direction)));
    if (spare_.empty())
        addBlock();
    if (std::max(++slotsTaken_, static_cast<Id>(idLimit())) >
        byIndex_.quickCapacity() / sparseness(idLimit()))
        reindex();
    const TileId id = spare_.back();
    Tile* tile = new (byId_[id]) Tile;
    slotOf(index) = byIndex_.slotFor(hashOfIndex(index), id);
    spare_.pop_back();
    indices_[id] = index;
    tile->around[4] = id;
    for (const int direction : {0, 1, 2, 3, 5, 6, 7, 8}) {
        Tile* other = find(index + offsetInBlock(direction));
        linkTile(tile, direction, other->id());
        linkTile(other, 8 - direction, id);
    }
    nearLimit_ |= std::max(std::abs(index.x), std::abs(index.y)) > coordLimit / tileSide - 3;
    return tile;
}

void TileMap::remove(Tile* tile) {
    setAside(tile->id());
    for (const int direction : {0, 1, 2, 3, 5, 6, 7, 8})
        linkTile(at(tile->around[direction]), 8 - direction, 0);
    tile->around = {};
}

Count TileMap::population(int buffer) const {
    Count total = 0;
    for (Tile* tile : all()) {
        if (tile->population[buffer] < 0) {
            std::array<Word, tileSide> occupied{};
            for (int p = 0; p < planes_; ++p)
                for (int y = 0; y < tileSide; ++y)
                    occupied[y] |= cells(tile, buffer)[p * tileSide + y];
            tile->population[buffer] = static_cast<std::int16_t>(countBits(occupied));
        }
        total += static_cast<unsigned>(tile->population[buffer]);
    }
    return total;
}

bool TileMap::isEmpty(Tile* tile) const {
    return std::reduce(cells(tile, 0), cells(tile, 2), Word{0}, std::bit_or()) == 0;
}

unsigned TileMap::reach(Tile* tile, int buffer) const {
    using kernel::tileMargin;
    std::array<Word, 3> bands{};
    for (int p = 0; p < planes_; ++p) {
        const Word* rows = cells(tile, buffer) + p * tileSide;
        for (int y = 0; y < tileMargin; ++y) {
            bands[0] |= rows[y];
            bands[2] |= rows[tileSide - 1 - y];
        }
        for (int y = 0; y < tileSide; ++y)
            bands[1] |= rows[y];
    }
    constexpr std::array<Word, 3> columns{lowBits(2 * tileMargin), ~Word{0}, ~lowBits(tileSide)};
    unsigned reached = 0;
    for (int i = 0; i < 9; ++i)
        reached |= (bands[i / 3] & columns[i % 3]) != 0 ? 1U << i : 0;
    return reached;
}

} // namespace lifeboat
