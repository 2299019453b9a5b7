#pragma once

#include "engines/kernel/kernel.h"
#include "engines/support/id_index.h"
#include "pattern/pattern_builder.h"

namespace lifeboat {

using kernel::tileSide;

/// A tile's number. The blank tile, which stands for those that do not exist, is 0.
using TileId = Id;

/// A square of tileSide cells. Its two buffers of bit planes follow it in memory.
struct alignas(64) Tile {
    TileId id() const { return around[4]; }

    /// Directions count through the 3×3 tiles in reading order; 4 is this one.
    std::array<TileId, 9> around{};
    std::uint16_t missing = 0; ///< A bit for each direction in which there is no tile.
    /// Its other buffer is not its true past, so equal buffers prove nothing yet.
    bool disturbed = false;
    std::array<bool, 2> listedAsChanged{};
    /// Of each buffer; negative when it has to be counted again.
    std::array<std::int16_t, 2> population{};
    kernel::Recent recent{};
};
static_assert(sizeof(Tile) == 128);

/// The tiles that exist, linked to their neighbours. One thread at a time may change it.
class TileMap {
public:
    explicit TileMap(int planes);

    static std::size_t bytesPerTile(int planes);

    int planes() const { return planes_; }
    std::size_t size() const { return byId_.size() - 1 - spare_.size(); }
    std::vector<Tile*> all() const;

    Word* cells(Tile* tile, int buffer) const {
        return reinterpret_cast<Word*>(tile + 1) + buffer * planes_ * tileSide;
    }
    Tile* blank() const { return blank_; }
    /// One that is not in use has the id 0.
    Tile* at(TileId id) const { return byId_[id]; }
    Point indexOf(const Tile* tile) const { return indices_[tile->id()]; }
    /// Every id is below this.
    std::size_t idLimit() const { return byId_.size(); }
    /// The blank tile if there is none.
    Tile* find(Point index) const;
    /// Makes an empty tile if there is none. Throws OutOfMemory.
    Tile* obtain(Point index);
    /// Both its buffers must be empty.
    void remove(Tile* tile);

    Count population(int buffer) const;
    bool isEmpty(Tile* tile) const;
    /// Bit i is set if the buffer has cells within the window of the tile in direction i.
    unsigned reach(Tile* tile, int buffer) const;
    /// Whether a tile has ever come close to the coordinate limit.
    bool nearLimit() const { return nearLimit_; }

private:
    void addBlock();
    void setAside(TileId id);
    void reindex();
    TileId& slotOf(Point index) const;

    int planes_;
    IdIndex byIndex_;
    Id slotsTaken_ = 0; ///< A removed tile leaves its slot behind, until the next reindex().
    std::vector<Storage> blocks_;
    std::vector<Tile*> byId_;
    std::vector<Point> indices_; ///< Each corner, divided by tileSide.
    std::vector<TileId> spare_;
    Tile* blank_ = nullptr;
    bool nearLimit_ = false;
};

/// The index of the tile that holds a coordinate.
constexpr Coord tileOf(Coord position) {
    return position / tileSide - (position % tileSide < 0 ? 1 : 0);
}

} // namespace lifeboat
