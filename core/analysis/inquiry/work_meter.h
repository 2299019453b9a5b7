#pragma once

#include "base/progress.h"
#include "pattern/count.h"

namespace lifeboat {

/// Thrown by an analysis that has done all the work that it may.
class BudgetSpent : public std::exception {};

/// Counts the work of one analysis, in the units of Budget::work, and stops it when that is spent
/// or cancelled. Work is paid for before it is done. One thread at a time may call it.
class WorkMeter {
public:
    static constexpr Count unlimited = Count{1} << 120;
    /// The cost of taking one cell from its leaf, to sort it or to look it up.
    static constexpr Count perListedCell = 50;

    explicit WorkMeter(Progress& progress, Count allowed = unlimited)
        : progress_(progress), allowed_(allowed) {}

    /// Throws Cancelled and BudgetSpent.
    void spend(Count work) {
        progress_.throwIfCancelled();
        if (work > left())
            throw BudgetSpent();
        spent_ += work;
    }
    void spendOnCells(Count cells) { spend(cells * perListedCell); }
    /// Allows the whole budget once more.
    void renew() { spent_ = 0; }

    Count left() const { return allowed_ - spent_; }
    double shareSpent() const {
        return static_cast<double>(spent_) / static_cast<double>(allowed_);
    }
    Progress& progress() const { return progress_; }

private:
    Progress& progress_;
    Count allowed_;
    Count spent_ = 0;
};

} // namespace lifeboat
