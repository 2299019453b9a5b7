#include "analysis/fate/fate.h"

#include "analysis/fate/settling_time.h"
#include "analysis/stepping.h"
#include "base/error.h"

#include <cmath>

namespace lifeboat {

namespace {

constexpr Count largestFollowed = 20'000'000;
constexpr Count largestEmitter = 500'000;
// Counting cells costs far more than stepping them, so only the start of a run is watched in every
// generation. The stride after that is a multiple of the commonest periods.
constexpr Generation leastWatched = 264;
constexpr Count cellsWatched = 400'000;
constexpr Generation longStride = 24;

/// The period with which the population's changes have lately repeated, three times or more.
/// It only suggests when a proof is worth trying.
std::optional<std::size_t> findRhythm(const std::vector<std::int64_t>& populations) {
    constexpr std::size_t shortestEvidence = 12;
    const std::size_t last = populations.size() - 1;
    const auto change = [&](std::size_t ago) {
        return populations[last - ago] - populations[last - ago - 1];
    };
    // Knuth, Morris and Pratt's borders, read backward in time, give every ending's least period.
    std::vector<std::size_t> border(last + 1, 0);
    std::optional<std::size_t> rhythm;
    for (std::size_t length = 2; length <= last; ++length) {
        std::size_t matched = border[length - 1];
        while (matched > 0 && change(length - 1) != change(matched))
            matched = border[matched];
        border[length] = matched + (change(length - 1) == change(matched) ? 1 : 0);
        const std::size_t period = length - border[length];
        if (length >= shortestEvidence && length >= 3 * period)
            rhythm = period;
        if (3 * period > last)
            break;
    }
    return rhythm;
}

class FateSearch {
public:
    FateSearch(const Snapshot& start, const Budget& budget, Progress& progress)
        : start_(start), budget_(budget), progress_(progress), finder_(start.rule, progress),
          engine_(makeSteppingEngine(start.topology)), spare_(makeSteppingEngine(start.topology)) {}

    Fate run(const std::optional<Snapshot>& earlier) {
        if (earlier)
            checkpoints_.push_back(*earlier);
        checkpoints_.push_back(start_);
        engine_->load(start_);
        Count spent = 0;
        for (Generation nextLook = 16;; advanceFully(*engine_, stride_, progress_)) {
            const Generation age = engine_->generation() - start_.generation;
            const Count population = engine_->population();
            notePopulation(age, static_cast<std::int64_t>(population));
            spent += population * static_cast<Count>(stride_);
            if (population == 0) {
                fate_.ash = Ash{{}, start_.topology, engine_->generation()};
                break;
            }
            if (age > 0 && hasRecurred(age))
                break;
            const bool spentAll = age >= budget_.generations || spent > budget_.cellGenerations ||
                                  population > largestFollowed;
            if (age >= nextLook || spentAll) {
                if (look(age) || spentAll)
                    break;
                nextLook = age + std::max<Generation>(16, age / 8);
                // Most answers come early, so the bar moves quickest at first.
                progress_.report(std::sqrt(std::max(
                    static_cast<double>(age) / static_cast<double>(budget_.generations),
                    static_cast<double>(spent) / static_cast<double>(budget_.cellGenerations))));
            }
            if (stride_ == 1 && age >= leastWatched && spent > cellsWatched &&
                age % longStride == 0)
                lengthenStride();
        }
        if (fate_.ash)
            fate_.settlesAt = settlingTime(*fate_.ash, checkpoints_, *spare_, progress_);
        return std::move(fate_);
    }

private:
    void notePopulation(Generation age, std::int64_t population) {
        fate_.generationsRun = age;
        samples_.push_back(population);
        if (stride_ == 1)
            fate_.populations.push_back(population);
    }

    void lengthenStride() {
        stride_ = longStride;
        samples_.clear();
        for (std::size_t age = 0; age < fate_.populations.size(); age += longStride)
            samples_.push_back(fate_.populations[age]);
    }

    bool hasRecurred(Generation age) {
        if (samples_.back() != samples_.front() || !recurrence(start_, *engine_))
            return false;
        // The strides may have passed over earlier returns, which divide this one.
        Generation period = age;
        std::optional<Point> shift;
        for (Generation returns = stride_ == 1 ? 1 : age; !shift; --returns) {
            if (age % returns != 0)
                continue;
            period = age / returns;
            spare_->load(start_);
            advanceFully(*spare_, period, progress_);
            shift = recurrence(start_, *spare_);
        }
        // Round a torus, a trip one way ends where a trip the other way would.
        const auto mayHaveLapped = [&](Coord moved, Coord side) {
            return moved != 0 && side > 0 && side - std::abs(moved) <= period;
        };
        if (mayHaveLapped(shift->x, start_.topology.width) ||
            mayHaveLapped(shift->y, start_.topology.height))
            return false;
        fate_.recurrence = {period, *shift};
        // What moves as one needs no sorting into clusters, however far its exhaust trails.
        const Rect swept = start_.pattern.bounds().grown(period + 1);
        const Rect world = start_.topology.bounds();
        if (*shift == Point{} || swept.width > world.width || swept.height > world.height)
            separate(start_, period);
        else if (auto ships = finder_.onPlane(start_.pattern.cells(), start_.generation, period))
            fate_.ash = Ash{std::move(*ships), start_.topology, start_.generation};
        return true;
    }

    bool separate(const Snapshot& now, Generation window) {
        constexpr Count mostCellsWatched = 100'000'000;
        if (now.pattern.population() * static_cast<Count>(window) <= mostCellsWatched)
            fate_.ash = separateAsh(now, window, budget_, *spare_, finder_, progress_);
        return fate_.ash.has_value();
    }

    bool look(Generation age) {
        const Snapshot now = engine_->snapshot();
        checkpoints_.push_back(now);
        const std::size_t beat = findRhythm(samples_).value_or(0);
        const std::int64_t gain = samples_.back() - samples_[samples_.size() - 1 - beat];
        const Generation rhythm = static_cast<Generation>(beat) * stride_;

        // An object's period can be a few times that of its population.
        const Generation window = std::max<Generation>(12, (stride_ == 1 ? 4 : 2) * rhythm);
        if (rhythm > 0 && gain == 0 && separate(now, window))
            return true;
        if (gain > 0 && age >= nextEmitterLook_ && now.topology.isPlane() &&
            now.pattern.population() <= largestEmitter) {
            nextEmitterLook_ = age + age / 3;
            fate_.emitter = findEmitter(now, rhythm, *spare_, finder_, progress_);
            return fate_.emitter.has_value();
        }
        // Oscillators of many periods together have no rhythm short enough to see.
        if (gain == 0 && age >= nextBlindLook_) {
            nextBlindLook_ = 16 * age;
            return separate(now, std::min<Generation>(age / 4, 400));
        }
        return false;
    }

    const Snapshot& start_;
    const Budget& budget_;
    Progress& progress_;
    ObjectFinder finder_;
    std::unique_ptr<Engine> engine_;
    std::unique_ptr<Engine> spare_; ///< For proofs, so that they do not disturb the run.
    std::vector<Snapshot> checkpoints_;
    Generation stride_ = 1;
    std::vector<std::int64_t> samples_; ///< The population at every stride.
    Generation nextEmitterLook_ = 0;
    Generation nextBlindLook_ = 512;
    Fate fate_;
};

} // namespace

Fate findFate(const Snapshot& start, const Budget& budget, Progress& progress,
              const std::optional<Snapshot>& earlier) {
    const Snapshot plain = withoutHistory(start);
    if (plain.pattern.population() > largestFollowed)
        return {};
    try {
        return FateSearch(plain, budget, progress)
            .run(earlier ? std::optional(withoutHistory(*earlier)) : std::nullopt);
    } catch (const Error&) {
        // The run met the limit of coordinates, generations or memory.
        return {};
    }
}

} // namespace lifeboat
