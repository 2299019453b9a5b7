#include "search/soups/soup_search.h"

#include "base/helper_thread.h"
#include "base/machine.h"
#include "search/soups/arena/arena_census.h"
#include "search/soups/soup_census.h"

#include <chrono>
#include <mutex>
#include <thread>

namespace lifeboat {
namespace {

/// Hands out batches of soups, and adds up their reports in order. Any thread may call it.
class SoupLedger {
public:
    SoupLedger(const SoupSearch& search, Progress& progress)
        : search_(search), progress_(progress), unclaimed_(search.range.from),
          unreported_(search.range.from) {}

    /// Empty when there are none left.
    SoupRange claim(std::int64_t count) {
        const std::scoped_lock lock(mutex_);
        const std::int64_t from = unclaimed_;
        unclaimed_ = std::min(from + count, search_.range.to);
        return {from, unclaimed_};
    }

    void submit(std::int64_t from, SoupReport batch) {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(from, std::move(batch));
        if (from != unreported_)
            return;
        while (const auto next = waiting_.extract(unreported_)) {
            total_.add(next.mapped());
            unreported_ += next.mapped().soups.count();
        }
        progress_.report(static_cast<double>(total_.soups.count()) /
                         static_cast<double>(search_.range.to - search_.range.from));
        if (search_.onGrowth)
            search_.onGrowth(total_);
    }

    void fail(const std::exception_ptr& failure) {
        const std::scoped_lock lock(mutex_);
        failure_ = failure;
    }

    /// For when the threads have ended.
    SoupReport result() {
        if (failure_)
            std::rethrow_exception(failure_);
        return std::move(total_);
    }

private:
    const SoupSearch& search_;
    Progress& progress_;
    std::mutex mutex_; ///< Guards all that follows.
    std::int64_t unclaimed_;
    std::int64_t unreported_;
    std::map<std::int64_t, SoupReport> waiting_;
    SoupReport total_;
    std::exception_ptr failure_;
};

/// One thread's share of a search.
void searchBatches(const SoupSeries& series, SoupLedger& ledger, Progress& stop) {
    using namespace std::chrono_literals;
    constexpr std::int64_t largestBatch = 256;
    const Rule rule = series.rule.withoutMarks();
    std::optional<arena::ArenaCensus> quick;
    if (arena::ArenaCensus::suits(rule))
        quick.emplace(rule, stop);
    SoupAsh ash;
    const auto count = [&](std::int64_t index, SoupReport& report) {
        const SoupId soup = series.soup(index);
        if (quick && quick->take(soup.cells(), ash))
            return report.addSoup(index, &ash);
        Progress unwatched(stop, stop.fraction(), stop.fraction());
        const std::optional<SoupAsh> settled = settleSoup(soup, rule, unwatched);
        stop.throwIfCancelled();
        report.addSoup(index, settled ? &*settled : nullptr);
    };

    for (std::int64_t size = 1; !stop.cancelled();) {
        const SoupRange batch = ledger.claim(size);
        if (batch.from >= batch.to)
            return;
        const auto start = std::chrono::steady_clock::now();
        SoupReport report;
        try {
            for (std::int64_t index = batch.from; index < batch.to; ++index)
                count(index, report);
        } catch (const Cancelled&) {
            stop.cancel(); // The soups before this one still count.
        }
        ledger.submit(batch.from, std::move(report));
        // Slow soups go a few at a time, so that their findings come steadily.
        const bool wasQuick = std::chrono::steady_clock::now() - start < 20ms;
        size = std::clamp<std::int64_t>(wasQuick ? 2 * size : size / 2, 1, largestBatch);
    }
}

} // namespace

SoupReport searchSoups(const SoupSearch& search, Progress& progress) {
    checkSearchable(search.series.rule);
    Progress stop(progress, 0, 1); // A thread that fails stops the others through this.
    SoupLedger ledger(search, stop);
    const auto work = [&] {
        try {
            searchBatches(search.series, ledger, stop);
        } catch (...) {
            ledger.fail(std::current_exception());
            stop.cancel();
        }
    };
    const std::int64_t threads = std::min<std::int64_t>(
        search.threads > 0 ? search.threads : usableCores(), search.range.to - search.range.from);
    {
        std::vector<std::jthread> helpers;
        // Fewer threads give the same report, should the system refuse some.
        while (std::ssize(helpers) + 1 < threads)
            helpers.push_back(startHelper(work));
        work();
    }
    return ledger.result();
}

} // namespace lifeboat
