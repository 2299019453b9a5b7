#pragma once

#include "engines/engine_base.h"
#include "engines/support/thread_team.h"
#include "engines/tiles/tile_image.h"

namespace lifeboat {

/// Runs the endless plane as a sparse map of tiles, up to eight generations a visit.
///
/// A step reads one buffer of every tile and writes the other. If nothing in a tile's window
/// differs from two steps ago, its other buffer already holds the answer, so it sleeps. That
/// covers every period that divides two steps.
class TilesEngine final : public EngineBase {
public:
    explicit TilesEngine(EngineOptions options) : team_(options.threads) {}

    std::string_view name() const override { return "tiles"; }
    void edit(const Pattern& erased, const Pattern& added) override;
    Pattern cells() override { return images_[front_].update(map_); }
    Count population() override { return map_.population(front_); }

    /// Roughly what a pattern of this many leaves takes.
    static double bytesFor(double leaves, int planes);

private:
    void loadCells(const Pattern& pattern) override;
    Generation step(Generation limit, const Watch& watch) override;

    void paint(const Pattern& pattern, bool erase);
    void paintTile(Tile* tile, Point corner, const Node& leaf, bool erase);
    void noteChange(Tile* tile);
    void wake(Tile* tile);
    void wakeToward(Tile* tile, unsigned directions);
    void wakeAllAround(Tile* tile);
    void wakeEverything();
    bool stepOnce(int stride, const Watch& watch);
    bool visitAwake(const Watch& watch);
    void wakeForNextStep();

    std::shared_ptr<const Kernel> kernel_ = kernelFor(Rule());
    ThreadTeam team_;
    TileMap map_{1};
    std::array<TileImage, 2> images_{TileImage(0), TileImage(1)};
    std::vector<Tile*> awake_;
    std::vector<Tile*> visited_;
    std::vector<std::uint16_t> changes_; ///< What Kernel::stepTile said of each visited tile.
    int front_ = 0;
    /// The generations between the two buffers; 0 if no tile's sleep can be trusted.
    int stride_ = 0;
};

} // namespace lifeboat
