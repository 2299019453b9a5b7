#pragma once

#include "base/stopwatch.h"

namespace lifeboat {

/// Decides whether threads share a step. For a step of some microseconds, that gains a fifth on
/// cores with a cache in common, and loses a third on others. The system moves threads from one
/// sort to the other, so a long run goes on timing both ways.
class SharingChoice {
public:
    /// `work` is in generations of one tile. Call it before each step.
    bool shares(double work, bool manyStepsFollow);

private:
    void endSpell();

    bool sharing_ = false;
    bool onTrial_ = false;
    int spellsBetweenTrials_ = 1;
    int spellsUntilTrial_ = 1;
    double usualCost_ = 0; ///< Seconds for a unit of work, in the spell before the trial.

    // Of this spell.
    int steps_ = 0;
    double work_ = 0;
    Stopwatch stopwatch_;
};

} // namespace lifeboat
