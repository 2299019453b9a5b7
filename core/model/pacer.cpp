#include "pacer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lifeboat {
namespace {

constexpr double framesPerSecond = 64;
constexpr double smoothFrame = 1 / framesPerSecond;
constexpr double longestFrame = 0.4;
// A doubled batch that takes less than this many times as long is worth a slower picture.
constexpr double worthwhileGrowth = 1.45;

} // namespace

Generation Pacer::batchFor(double generationsPerSecond) {
    wanted_ =
        std::max(static_cast<int>(std::ceil(std::log2(generationsPerSecond / framesPerSecond))), 0);
    exponent_ = std::min(exponent_, wanted_);
    return Generation{1} << exponent_;
}

void Pacer::record(double seconds) {
    rest_ -= seconds;
    if (trial_ != 0) {
        judgeTrial(seconds);
    } else if (seconds < smoothFrame / 2) {
        ++exponent_;
    } else if (rest_ <= 0 || seconds > longestFrame) {
        const bool mayGrow = exponent_ < wanted_ && seconds < longestFrame;
        const bool mayShrink = exponent_ > 0 && seconds > smoothFrame;
        if (mayGrow || mayShrink)
            startTrial(mayGrow && (!mayShrink || lastTrial_ < 0) ? 1 : -1, seconds);
    }
}

void Pacer::startTrial(int direction, double seconds) {
    trial_ = lastTrial_ = direction;
    exponent_ += direction;
    beforeTrial_ = seconds;
    warmingUp_ = true;
}

void Pacer::judgeTrial(double seconds) {
    const double growth = trial_ > 0 ? seconds / beforeTrial_ : beforeTrial_ / seconds;
    const bool better = trial_ > 0 ? growth < worthwhileGrowth || seconds < smoothFrame
                                   : growth >= worthwhileGrowth;
    // The first batch of a new size may run on a cold cache, so a larger one gets a second chance.
    if (!better && trial_ > 0 && std::exchange(warmingUp_, false))
        return;
    if (better)
        lastTrial_ = -trial_;
    else
        exponent_ = std::max(exponent_ - trial_, 0);
    rest_ = better ? 0 : 1;
    trial_ = 0;
}

} // namespace lifeboat
