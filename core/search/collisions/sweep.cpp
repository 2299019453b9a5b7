#include "search/collisions/sweep.h"

#include "analysis/fate/fate.h"
#include "engines/support/thread_team.h"

#include <chrono>
#include <utility>

namespace lifeboat {
namespace {

CollisionResult runMeeting(const Meetings& meetings, std::size_t index, const Budget& budget,
                           Progress& progress) {
    const Arrangement start = meetings.arrangement(index);
    const Fate fate = findFate(start.world(), budget, progress);
    CollisionResult result{.key = "unknown", .count = 1, .example = start};
    if (fate.emitter) {
        result.key = "grows";
        result.outcome = Census::Outcome::GrowsForEver;
    }
    if (!fate.ash)
        return result;

    result.outcome = Census::Outcome::Settled;
    result.settlesAt = fate.settlesAt;
    result.objects = tallyObjects(fate.ash->objects, fate.settlesAt - fate.ash->generation, {});
    std::map<std::string, int> counts;
    for (const Object& object : fate.ash->objects)
        ++counts[object.form->code];
    result.key = "leaves";
    for (const auto& [code, count] : counts)
        result.key += ' ' + std::to_string(count) + '*' + code;
    Pattern left;
    for (Tally& tally : result.objects)
        left = left.overlaid(std::exchange(tally.cells, {}));
    result.unharmed = meetings.keepsTarget(index, fate.settlesAt - start.generation, left) ? 1 : 0;
    return result;
}

/// The results so far, by their keys.
class ResultTable {
public:
    void add(CollisionResult one) {
        // Thousands of results share a few kinds of object.
        for (Tally& tally : one.objects)
            if (!tally.species.apgcode.empty())
                tally.species =
                    species_.try_emplace(tally.species.apgcode, tally.species).first->second;
        const auto [place, isNew] = results_.try_emplace(one.key, one);
        if (isNew)
            return;
        CollisionResult& group = place->second;
        if (std::pair(one.unharmed == 0, one.settlesAt) <
            std::pair(group.unharmed == 0, group.settlesAt)) {
            group.example = one.example;
            group.settlesAt = one.settlesAt;
        }
        group.count += one.count;
        group.unharmed += one.unharmed;
    }

    std::vector<CollisionResult> simplestFirst() const {
        using Rank = std::tuple<Census::Outcome, std::int64_t, std::int64_t>;
        std::multimap<Rank, const CollisionResult*> ranked;
        for (const auto& [key, result] : results_) {
            std::int64_t cells = 0;
            for (const Tally& tally : result.objects)
                cells += tally.count * tally.species.leastPopulation;
            ranked.emplace(Rank{result.outcome, result.objectCount(), cells}, &result);
        }
        std::vector<CollisionResult> all;
        all.reserve(ranked.size());
        for (const auto& [rank, result] : ranked)
            all.push_back(*result);
        return all;
    }

private:
    std::map<std::string, CollisionResult> results_;
    std::map<std::string, Species> species_;
};

} // namespace

std::int64_t CollisionResult::objectCount() const {
    std::int64_t total = 0;
    for (const Tally& tally : objects)
        total += tally.count;
    return total;
}

bool WantedResult::matches(const CollisionResult& result) const {
    const auto isIt = [&](const Tally& tally) { return tally.species.apgcode == apgcode; };
    return (apgcode.empty() || std::ranges::any_of(result.objects, isIt)) &&
           (!nothing || (result.outcome == Census::Outcome::Settled && result.objects.empty())) &&
           (!unharmed || result.unharmed > 0);
}

Sweep sweepCollisions(const Snapshot& first, const Snapshot& second, Progress& progress,
                      const SweepOptions& options) {
    constexpr double listingShare = 0.05;
    Progress listing(progress, 0, listingShare);
    const Meetings meetings(first, second, listing);
    Sweep sweep{.total = static_cast<std::int64_t>(meetings.size())};
    ResultTable table;
    ThreadTeam team(options.threads, ThreadTeam::Tasks::Uneven);
    auto nextReport = std::chrono::steady_clock::now();
    while (sweep.done < sweep.total && !progress.cancelled()) {
        const auto batch = static_cast<std::size_t>(
            std::min<std::int64_t>(8 * team.threads(), sweep.total - sweep.done));
        std::vector<CollisionResult> results(batch);
        std::vector<std::exception_ptr> failures(batch);
        team.forEach(batch, [&](std::size_t i) {
            try {
                Progress quiet(progress, progress.fraction(), progress.fraction());
                results[i] = runMeeting(meetings, sweep.done + i, options.budget, quiet);
            } catch (...) {
                failures[i] = std::current_exception();
            }
        });
        for (std::size_t i = 0; i < batch; ++i) {
            if (!failures[i]) {
                table.add(std::move(results[i]));
                ++sweep.done;
            } else if (!progress.cancelled()) {
                std::rethrow_exception(failures[i]);
            }
        }
        progress.report(listingShare + (1 - listingShare) * static_cast<double>(sweep.done) /
                                           static_cast<double>(sweep.total));
        if (const auto now = std::chrono::steady_clock::now();
            options.report && now >= nextReport) {
            options.report({sweep.total, sweep.done, table.simplestFirst()});
            nextReport = now + std::chrono::milliseconds(250);
        }
    }
    sweep.results = table.simplestFirst();
    return sweep;
}

} // namespace lifeboat
