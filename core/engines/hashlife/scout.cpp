#include "engines/hashlife/scout.h"

#include "base/helper_thread.h"

namespace lifeboat::hashlife {
namespace {

/// After each spell the scout leaves its region, if it was forestalled in a fifth of the squares.
constexpr int squaresInSpell = 256;
/// A pattern that changes in one place at a time has no work to share. So the scout rests, for
/// longer each time, until it finds a region that lasts this long.
constexpr int spellsInGoodRegion = 12;

} // namespace

Scout::Scout(NodeStore& store, const Kernel& kernel, int level, Id square, Step step)
    : Recursion(store, kernel, Writer::Scout),
      thread_(startHelper([=, this] { roam(level, square, step); })) {}

Scout::~Scout() {
    whileHalted([&] { quitting_ = true; });
}

void Scout::whileHalted(const std::function<void()>& work) {
    halting_ = true;
    // If it has a core, the scout lets go sooner than a sleeping thread could wake.
    std::unique_lock lock(mutex_, std::defer_lock);
    for (int spins = 0; spins < 5000 && !lock.try_lock(); ++spins) {
    }
    if (!lock)
        lock.lock();
    work();
    halting_ = false;
    released_.notify_one();
}

void Scout::roam(int level, Id square, Step step) {
    using namespace std::chrono_literals;
    working_.lock();
    std::minstd_rand random;
    for (auto rest = 0us; !released_.wait_for(working_, rest, [&] { return quitting_; });) {
        spells_ = 0;
        try {
            // No one size of region suits every pattern.
            run(level, square, step, std::uniform_int_distribution(4, 12)(random));
            break;
        } catch (const Cancelled&) {
            rest = spells_ >= spellsInGoodRegion ? 0us : std::min(2 * rest + 20us, 1000us);
        } catch (...) {
            // The Evolver can go on alone.
            break;
        }
    }
    working_.unlock();
}

void Scout::beforeBatch(int level) {
    if (halting_)
        released_.wait(working_, [&] { return quitting_ || !halting_; });
    if (quitting_)
        throw Cancelled();
    squares_ += calls_[level].count;
    if (squares_ < squaresInSpell)
        return;
    if (5 * std::exchange(forestalled_, 0) > std::exchange(squares_, 0))
        throw Cancelled();
    ++spells_;
}

void Scout::makeRoom() {
    released_.wait(working_);
    if (quitting_)
        throw Cancelled();
}

} // namespace lifeboat::hashlife
