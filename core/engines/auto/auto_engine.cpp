#include "engines/auto/auto_engine.h"

#include "engines/auto/bordered_engine.h"
#include "engines/grid/grid_engine.h"
#include "engines/hashlife/hashlife_engine.h"
#include "engines/support/leaf_count.h"
#include "engines/tiles/tiles_engine.h"
#include "engines/wide/wide_engine.h"
#include "pattern/effort.h"

#include <limits>

namespace lifeboat {
namespace {

constexpr double trialShare = 0.04;
/// When nearly all the work is on ash and ships, the frugal engine is likely to win.
constexpr double promisingTrialShare = 0.3;
constexpr double shortestTrial = 0.0005;
/// Only a long run that is asked for in one call may pay for more: a window would stutter.
constexpr double longestTrial = 0.05;
constexpr double never = std::numeric_limits<double>::infinity();

double secondsSince(Watch::Clock::time_point start) {
    return std::chrono::duration<double>(Watch::Clock::now() - start).count();
}

Watch::Clock::time_point after(Watch::Clock::time_point start, double seconds) {
    return start + std::chrono::duration_cast<Watch::Clock::duration>(
                       std::chrono::duration<double>(seconds));
}

double priceOfMoving(double leaves) {
    constexpr double secondsToMoveLeaf = 10e-6;
    return 3 * shortestTrial + secondsToMoveLeaf * leaves;
}

bool hasSlowKernel(const Rule& rule) {
    return kernelFor(rule)->patchLayout() == PatchLayout::Bytes;
}

} // namespace

std::string_view AutoEngine::name() const {
    const bool unproven = onTrial_ && meter_.seconds >= meter_.generations * directCost_;
    if (unproven || !isLoaded())
        return topology().isPlane() ? "tiles" : "grid";
    return running().name();
}

void AutoEngine::setPace(double seconds) {
    if (seconds != std::exchange(pace_, seconds) && directSuffices())
        nextReview_ = 0;
    if (insideBorder_)
        insideBorder_->setPace(seconds);
}

void AutoEngine::charge(Watch::Clock::time_point since) {
    const double seconds = secondsSince(since);
    meter_.seconds += seconds;
    stint_ += seconds;
}

Pattern AutoEngine::cells() {
    if (!isLoaded())
        return moving_.value_or(Pattern());
    const auto start = Watch::Clock::now();
    Pattern pattern = running().cells();
    charge(start);
    lastPopulation_ = pattern.population();
    leastPopulation_ = std::min(leastPopulation_, lastPopulation_);
    return pattern;
}

void AutoEngine::edit(const Pattern& erased, const Pattern& added) {
    constexpr double manyLeaves = 1024;
    if (!isLoaded() ||
        (direct_ && countLeaves(erased).placed + countLeaves(added).placed > manyLeaves))
        return loadCells(cells().without(erased).overlaid(added));
    const auto start = Watch::Clock::now();
    try {
        running().edit(erased, added);
    } catch (const OutOfMemory&) {
        if (!hasChoice())
            throw;
        // Making an edit twice does no harm, so it does not matter how far the first got.
        moveToFrugal(cells().without(erased).overlaid(added), shortestTrial);
    }
    charge(start);
}

void AutoEngine::loadCells(const Pattern& pattern) {
    direct_.reset();
    moving_.reset();
    directCost_ = savings_ = 0;
    futureShare_ = trialShare;
    lastPopulation_ = leastPopulation_ = pattern.population();
    if (!hasChoice()) {
        dropFrugal();
        onTrial_ = false;
        trialPrice_ = never;
        direct_ = std::make_unique<WideEngine>(options_);
        return direct_->load({pattern, rule(), topology(), generation()});
    }
    const bool smallBoard =
        topology().isFinite() && topology().width * topology().height <= Coord{1} << 20;
    const LeafCount leaves = countLeaves(pattern);
    leavesAtLoad_ = leaves.placed;
    loadedAt_ = generation();
    const double price = priceOfMoving(leaves.distinct);
    trialPrice_ = smallBoard ? never : price;
    if (!moveToDirect(pattern))
        moveToFrugal(pattern, price);
}

bool AutoEngine::suitsDirect(const Pattern& pattern) const {
    const LeafCount leaves = countLeaves(pattern);
    const bool littleShared = leaves.placed <= std::max(4096.0, 4 * leaves.distinct);
    if (topology().isPlane())
        return littleShared &&
               2 * TilesEngine::bytesFor(leaves.placed, planesFor(rule().stateCount())) <
                   double(memoryLimit());
    if (!GridEngine::holds(topology()))
        return false;
    const auto area = static_cast<double>(topology().width * topology().height);
    return area <= 0x1p26 || (littleShared && area <= 16 * leaves.placed * leafSide * leafSide);
}

// Null if the pattern does not suit it, or does not fit.
std::unique_ptr<EngineBase> AutoEngine::loadedDirect(const Pattern& pattern) const {
    if (!suitsDirect(pattern))
        return nullptr;
    std::unique_ptr<EngineBase> engine;
    if (topology().isPlane())
        engine = std::make_unique<TilesEngine>(options_);
    else
        engine = std::make_unique<GridEngine>(options_);
    try {
        engine->load({pattern, rule(), topology(), generation()});
    } catch (const OutOfMemory&) {
        return nullptr;
    }
    return engine;
}

void AutoEngine::dropFrugal() {
    insideBorder_ = nullptr;
    frugal_.reset();
}

bool AutoEngine::moveToDirect(const Pattern& pattern) {
    direct_ = loadedDirect(pattern);
    if (!direct_)
        return false;
    if (memoryInUse() > memoryLimit() / 4)
        dropFrugal();
    meter_ = {};
    onTrial_ = false;
    return true;
}

void AutoEngine::moveToFrugal(const Pattern& pattern, double trialSeconds) {
    moving_ = pattern;
    direct_.reset();
    if (topology().isPlane() && (!frugal_ || insideBorder_)) {
        dropFrugal();
        frugal_ = std::make_unique<HashLifeEngine>(options_);
    } else if (!topology().isPlane() && !insideBorder_) {
        auto plane = std::make_unique<AutoEngine>(options_);
        AutoEngine* const inside = plane.get();
        frugal_ = std::make_unique<BorderedEngine>(std::move(plane));
        insideBorder_ = inside;
    }
    frugal_->load({pattern, rule(), topology(), generation()});
    moving_.reset();
    meter_ = {};
    onTrial_ = false;
    stint_ = 0;
    nextReview_ = trialSeconds;
    lastStep_ = 1;
}

// A rule table is slow to step directly, and HashLife goes on gaining on it for a long time.
bool AutoEngine::learnsSlowly() const {
    return topology().isPlane() && hasSlowKernel(rule());
}

double AutoEngine::shareOfFuture(Generation limit) const {
    const std::optional<double> repeated = direct_->repeatedShare();
    // HashLife takes some thousands of generations to learn what the tiles already recall.
    // It learns the rest slowly, which only a longer run repays.
    const double enough = directCost_ * double(limit) > 2 * longestTrial ? 0.75 : 0.94;
    if (repeated > enough && limit >= 8192)
        return promisingTrialShare;
    if (learnsSlowly())
        return promisingTrialShare / 2;
    // Chaos mostly dies down, so what it costs now says little of any but a very long run. What
    // spreads, or is as busy after thousands of generations as it ever was, is likely to go on.
    const bool spreads = direct_->leavesHeld() > 4 * leavesAtLoad_ + 256;
    const bool lasts = generation() - loadedAt_ >= 4096 && directCost_ > peakCost_ / 2 &&
                       directCost_ * double(limit) > longestTrial / 2;
    if (spreads || lasts)
        return promisingTrialShare / 2;
    return !repeated || directCost_ * double(limit) > 1000 * trialPrice_ ? trialShare : 0;
}

double AutoEngine::allowance(Generation limit) const {
    return std::min(savings_, longestTrial) + futureShare_ * directCost_ * double(limit);
}

// What keeps growing, as a gun's stream does, takes far less memory in HashLife's shared nodes.
bool AutoEngine::directSuffices() const {
    constexpr Count slightGrowth = 4000;
    return directCost_ > 0 && 4 * directCost_ < pace_ &&
           lastPopulation_ - leastPopulation_ < slightGrowth + leastPopulation_ / 4;
}

// A trial takes several frames. On a board with life all over it, tiles have no empty space to
// skip and HashLife cannot leap past the edges, so only a slow kernel leaves much to gain.
bool AutoEngine::wouldOnlyStutter(Generation limit) const {
    const bool showsFrames = pace_ > 0 && directCost_ * double(limit) < longestTrial;
    if (!showsFrames || topology().isPlane() || hasSlowKernel(rule()))
        return false;
    const auto area = static_cast<double>(topology().width * topology().height);
    return countLeaves(direct_->cells()).distinct * leafSide * leafSide > area / 2;
}

void AutoEngine::reviewDirect(Generation limit) {
    if (meter_.seconds < shortestTrial || meter_.steps < 4)
        return;
    // The first measure includes starting threads and filling caches.
    const bool first = directCost_ == 0;
    // A sudden rise is more likely a pause of the whole process.
    const double cost = meter_.seconds / meter_.generations;
    directCost_ = first ? cost : std::min(cost, 1.25 * directCost_);
    peakCost_ = first ? 0 : std::max(peakCost_, directCost_);
    if (directSuffices()) {
        meter_ = {};
        return;
    }
    savings_ += trialShare * meter_.seconds;
    futureShare_ = shareOfFuture(limit);
    meter_ = {};
    // With only a few generations at a time, there is nothing to skip.
    if (first || limit < 16 || std::max(savings_, allowance(limit)) < trialPrice_)
        return;
    // The pattern may have grown until moving it costs much of what is left to gain.
    if (priceOfMoving(direct_->leavesHeld()) >
        std::max({savings_, trialPrice_, promisingTrialShare * directCost_ * double(limit)}))
        return;
    if (wouldOnlyStutter(limit)) {
        savings_ = 0;
        return;
    }
    const auto start = Watch::Clock::now();
    moveToFrugal(direct_->cells(), std::min(allowance(limit), longestTrial));
    onTrial_ = true;
    stint_ = secondsSince(start);
}

// Runs a copy and throws it away: HashLife's work would be wasted on a pattern in another phase.
double AutoEngine::timeDirect(const Pattern& pattern, Generation limit, const Watch& watch) const {
    const std::unique_ptr<EngineBase> copy = loadedDirect(pattern);
    if (!copy)
        return never;
    // Settled tiles take two steps to fall asleep.
    double cost = never;
    try {
        for (int i = 0; i < 4; ++i) {
            const auto start = Watch::Clock::now();
            const Generation stepped = copy->advanceOnce(std::min<Generation>(limit, 8), watch);
            if (stepped != 0)
                cost = std::min(cost, secondsSince(start) / double(stepped));
        }
    } catch (const Error&) {
        return never;
    }
    return cost;
}

void AutoEngine::reviewFrugal(Generation limit, const Watch& watch) {
    if (stint_ < nextReview_)
        return;
    // An interrupted step has done part of its work, so it is counted in the engine's favour.
    const double pending = meter_.steps == 0 ? std::min(double(limit), 2.0 * double(lastStep_)) : 0;
    const auto isAheadBy = [&](double factor) {
        return meter_.seconds * factor < (meter_.generations + pending) * directCost_;
    };
    const auto start = Watch::Clock::now();
    if (directSuffices() || (!isAheadBy(8) && stint_ >= allowance(limit))) {
        const Pattern pattern = frugal_->cells();
        // A short trial cannot have outdated the measure.
        const double cost = onTrial_ && stint_ <= 2 * longestTrial
                                ? directCost_
                                : timeDirect(pattern, limit, watch);
        if (cost != never) {
            directCost_ = cost;
            if (directSuffices() && moveToDirect(pattern))
                return;
            const double loss = std::min(stint_, meter_.seconds - meter_.generations * cost);
            if (!isAheadBy(learnsSlowly() ? 0.6 : 1) && moveToDirect(pattern)) {
                const double spent = loss + secondsSince(start);
                savings_ = std::min(savings_, longestTrial) - spent;
                trialPrice_ = std::max(std::min(2 * trialPrice_, 1.0), 2 * spent);
                return;
            }
        }
        onTrial_ = false;
    }
    onTrial_ = onTrial_ && !isAheadBy(1);
    nextReview_ = stint_ + std::max(std::min(stint_, 1.0), 30 * secondsSince(start));
    if (meter_.steps > 0)
        meter_ = {meter_.seconds / 2, meter_.generations / 2};
}

Generation AutoEngine::step(Generation limit, const Watch& watch) {
    try {
        return reviewAndStep(limit, watch);
    } catch (const Cancelled&) {
        return 0;
    }
}

Generation AutoEngine::reviewAndStep(Generation limit, const Watch& watch) {
    // Only moves are cut short by this. An engine's own step must end in good order.
    std::optional<Effort> effort(std::in_place, watch.progress);
    if (moving_)
        moveToFrugal(Pattern(*moving_), shortestTrial);
    else if (direct_)
        reviewDirect(limit);
    else if (frugal_)
        reviewFrugal(limit, watch);
    else
        return limit;
    effort.reset();

    const auto start = Watch::Clock::now();
    Watch limited = watch;
    if (!direct_)
        limited.deadline =
            std::min(watch.deadline, after(start, std::max(nextReview_ - stint_, shortestTrial)));
    Generation stepped = 0;
    try {
        stepped = running().advanceOnce(limit, limited);
    } catch (const OutOfMemory&) {
        if (!hasChoice())
            throw;
        effort.emplace(watch.progress);
        if (direct_)
            moveToFrugal(direct_->cells(), longestTrial);
        else if (!onTrial_ || !moveToDirect(frugal_->cells()))
            throw;
        trialPrice_ = never;
        return 0;
    }
    charge(start);
    if (stepped != 0) {
        meter_.generations += double(stepped);
        ++meter_.steps;
        lastStep_ = stepped;
    }
    return stepped;
}

} // namespace lifeboat
