#include "engines/tiles/sharing_choice.h"

#include <algorithm>

namespace lifeboat {
namespace {

constexpr double leastWorkToTry = 80;
constexpr double usualWorkToShare = 300;
constexpr double mostWorkToTry = 600;

/// These are not timed, as tiles are moving between caches and helpers are waking.
constexpr int firstSteps = 6;
constexpr int timedSteps = 12;

} // namespace

bool SharingChoice::shares(double work, bool manyStepsFollow) {
    if (!manyStepsFollow || work < leastWorkToTry || work > mostWorkToTry) {
        steps_ = 0;
        onTrial_ = false;
        return sharing_ = work >= usualWorkToShare;
    }
    if (steps_ == firstSteps + timedSteps)
        endSpell();
    if (steps_++ == firstSteps) {
        work_ = 0;
        stopwatch_ = {};
    }
    work_ += work;
    return sharing_;
}

void SharingChoice::endSpell() {
    steps_ = 0;
    const double cost = stopwatch_.seconds() / work_;
    if (onTrial_) {
        const bool lost = cost > usualCost_;
        sharing_ = sharing_ != lost;
        spellsUntilTrial_ = spellsBetweenTrials_ =
            lost ? std::min(3 * spellsBetweenTrials_, 40) : 2;
        onTrial_ = false;
    } else if (--spellsUntilTrial_ <= 0) {
        usualCost_ = cost;
        sharing_ = !sharing_;
        onTrial_ = true;
    }
}

} // namespace lifeboat
