#pragma once

#include "engines/engine_base.h"
#include "engines/support/thread_team.h"
#include "engines/tiles/sharing_choice.h"
#include "engines/tiles/stirs.h"
#include "engines/tiles/tile_image.h"
#include "engines/tiles/tile_memo.h"

namespace lifeboat {

/// Runs the endless plane as a sparse map of tiles, up to eight generations a visit.
///
/// A step reads one buffer of every tile and writes the other. If nothing in a tile's window
/// differs from two steps ago, its other buffer already holds the answer, so it sleeps. That
/// covers every period that divides two steps. Longer periods and lone ships stay awake, but
/// their answers come from a memo.
class TilesEngine final : public EngineBase {
public:
    explicit TilesEngine(EngineOptions options) : team_(options.threads), woken_(team_.threads()) {}

    std::string_view name() const override { return "tiles"; }
    void edit(const Pattern& erased, const Pattern& added) override;
    Pattern cells() override { return images_[front_].update(map_); }
    Count population() override { return map_.population(front_); }
    std::optional<double> repeatedShare() const override {
        return map_.planes() == 1 ? std::optional(memo_.recalledShare()) : std::nullopt;
    }
    double leavesHeld() const override;

    /// Roughly what a pattern of this many leaves takes.
    static double bytesFor(double leaves, int planes);

private:
    void loadCells(const Pattern& pattern) override;
    Generation step(Generation limit, const Watch& watch) override;

    void paint(const Pattern& pattern, bool erase, bool wakes);
    void paintTile(Tile* tile, Point corner, const Node& leaf, bool erase);
    void noteChange(Tile* tile);
    void wake(Tile* tile);
    void wakeToward(Tile* tile, unsigned directions);
    void wakeAllAround(Tile* tile);
    void wakeEverything();
    bool stepOnce(int stride, bool manyStepsFollow, const Watch& watch);
    void visit(std::span<Stirs::Entry> batch, Stirs& woken);
    bool visitAwake(bool manyStepsFollow, const Watch& watch);
    void wakeForNextStep();
    void dropEmptyTiles();

    /// Null until the first step, as another thread may be compiling the rule.
    std::shared_ptr<const Kernel> kernel_;
    ThreadTeam team_;
    TileMap map_{1};
    std::array<TileImage, 2> images_{TileImage(0), TileImage(1)};
    TileMemo memo_;
    SharingChoice sharing_;
    /// Those to visit next, as each thread found them. Only the first has any between steps.
    std::vector<Stirs> woken_;
    std::vector<Stirs::Entry> visited_;
    std::vector<char> mayBeEmpty_; ///< By id: whether it was visited since the last drop.
    std::size_t tilesAfterDrop_ = 0;
    int front_ = 0;
    /// The generations between the two buffers; 0 if no tile's sleep can be trusted.
    int stride_ = 0;
};

} // namespace lifeboat
