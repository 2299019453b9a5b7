#pragma once

#include "engines/engine_base.h"

namespace lifeboat {

/// Moves a world between two engines by timing them. The direct one (tiles, or grid in a finite
/// world) steps everything that moves, so a moment's run shows its speed. The frugal one
/// (hashlife, or the plane's engines inside a border) may start slowly and then win by any
/// factor. So it gets trials, paid for by a small share of the run's time, past and expected,
/// and keeps the world for as long as it is ahead. A rule that sees past the 3×3 block leaves no
/// choice, and runs on the wide engine.
class AutoEngine final : public EngineBase {
public:
    explicit AutoEngine(EngineOptions options) : options_(options) {}

    /// An engine on trial goes unnamed until it has won.
    std::string_view name() const override;
    void edit(const Pattern& erased, const Pattern& added) override;
    Pattern cells() override;
    Count population() override {
        return isLoaded() ? running().population() : cells().population();
    }
    /// For a run that is being watched: the seconds that one generation may take. While the direct
    /// engine easily keeps that pace and the population stays level, it keeps the world: the frugal
    /// one would only gather memory. 0, the default, asks for the result as soon as can be.
    void setPace(double seconds);

private:
    /// Recent work by the running engine, its snapshots and edits included.
    struct Meter {
        double seconds = 0;
        double generations = 0;
        int steps = 0;
    };

    std::string_view tableName() const override { return "auto"; }
    void loadCells(const Pattern& pattern) override;
    Generation step(Generation limit, const Watch& watch) override;
    Generation reviewAndStep(Generation limit, const Watch& watch);

    EngineBase& running() const { return direct_ ? *direct_ : *frugal_; }
    bool isLoaded() const { return !moving_ && (direct_ || frugal_); }
    bool hasChoice() const { return rule().neighbourhood().fitsBlock(); }
    bool suitsDirect(const Pattern& pattern) const;
    std::unique_ptr<EngineBase> loadedDirect(const Pattern& pattern) const;
    void dropFrugal();
    bool moveToDirect(const Pattern& pattern);
    void moveToFrugal(const Pattern& pattern, double trialSeconds);
    double timeDirect(const Pattern& pattern, Generation limit, const Watch& watch) const;
    void reviewDirect(Generation limit);
    void reviewFrugal(Generation limit, const Watch& watch);
    bool directSuffices() const;
    bool wouldOnlyStutter(Generation limit) const;
    bool learnsSlowly() const;
    double shareOfFuture(Generation limit) const;
    double allowance(Generation limit) const;
    void charge(Watch::Clock::time_point since);

    EngineOptions options_;
    /// Exists only while it is running.
    std::unique_ptr<EngineBase> direct_;
    /// Kept between trials for what it has learnt.
    std::unique_ptr<EngineBase> frugal_;
    /// The cells on their way to the frugal engine, where a cancel may leave them.
    std::optional<Pattern> moving_;
    AutoEngine* insideBorder_ = nullptr; ///< Owned by frugal_, if that is bordered.
    bool onTrial_ = false;
    Count lastPopulation_ = 0;  ///< Of the last snapshot.
    Count leastPopulation_ = 0; ///< Of any since the world was loaded.
    double leavesAtLoad_ = 0;
    Generation loadedAt_ = 0;

    double futureShare_ = 0; ///< Of the time that the rest of the run would take, for a trial.

    // All in seconds.
    Meter meter_;
    double pace_ = 0;
    double directCost_ = 0; ///< For one generation, when last measured; 0 if never.
    double peakCost_ = 0;
    double savings_ = 0;    ///< Earned for trials by running directly, less what they have cost.
    double trialPrice_ = 0; ///< The least that is worth spending on the next one.
    double stint_ = 0;      ///< Since the frugal engine took over.
    double nextReview_ = 0; ///< On the scale of stint_.
    Generation lastStep_ = 0;
};

} // namespace lifeboat
