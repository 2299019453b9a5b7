#pragma once

#include "base/memory.h"
#include "engines/kernel/kernel.h"
#include "engines/support/thread_team.h"
#include "rules/topology.h"

namespace lifeboat {

/// A finite world as two flat, bit-packed buffers that swap each generation. Around the cells
/// lies a ring of ghosts: copies of whatever the world's edges join them to. Positions count
/// from the top-left cell. One thread at a time may call it.
class Board {
public:
    /// Throws OutOfMemory.
    Board(const Rule& rule, const Topology& topology, int threads);

    static std::size_t bytesFor(const Rule& rule, const Topology& topology);

    const Topology& topology() const { return topology_; }
    int planes() const { return kernel_->planes(); }
    Coord wordsPerRow() const { return words_; }
    Coord rowStride() const { return rowStride_; }
    /// The bits of a row's last word that are cells.
    Word lastWordMask() const;

    const Word* row(int plane, Coord y) const { return rowAt(front_, plane, y); }
    Word* editRow(int plane, Coord y) {
        ghostsStale_ = true;
        return rowAt(front_, plane, y);
    }

    /// Moves `count` generations on from generation `start`.
    void step(Generation count, Generation start);

private:
    /// Bit numbers within a plane.
    struct Ghost {
        Coord target;
        Coord source;
    };

    Word* rowAt(int buffer, int plane, Coord y) const {
        return buffers_[buffer].as<Word>() + padWords + plane * planeStride_ + (y + 1) * rowStride_;
    }
    void listTwistedGhosts();
    void refreshGhosts(int buffer, Coord top, Coord bottom) const;
    void refreshTwistedGhosts() const;
    void stepRows(Coord top, Coord bottom, int age, Generation start) const;
    void stepBands(int depth, Generation start);

    static constexpr Coord padWords = 8;

    std::shared_ptr<const Kernel> kernel_;
    Topology topology_;
    ThreadTeam team_;
    Coord words_;
    Coord rowStride_;
    Coord planeStride_;
    Coord bands_;
    bool wraps_; ///< A torus with no shift, whose ghosts are copied a row at a time.
    std::array<Storage, 2> buffers_;
    std::vector<Ghost> twistedGhosts_;
    int front_ = 0;
    bool ghostsStale_ = false;
};

} // namespace lifeboat
