#pragma once

#include "count.h"

namespace lifeboat {

/// Chooses how many generations go into one frame: as many as keep the picture smooth, or more
/// where a longer step costs hardly more time, as it often does with HashLife.
class Pacer {
public:
    /// Always a power of two, which HashLife likes best.
    Generation batchFor(double generationsPerSecond);
    /// Tells how long the last batch took.
    void record(double seconds);

private:
    void startTrial(int direction, double seconds);
    void judgeTrial(double seconds);

    int exponent_ = 0;
    int wanted_ = 0;
    int trial_ = 0; ///< +1 or -1 while a larger or smaller batch is being tried.
    int lastTrial_ = -1;
    bool warmingUp_ = false;
    double beforeTrial_ = 0;
    double rest_ = 0; ///< Seconds of work until the next trial.
};

} // namespace lifeboat
