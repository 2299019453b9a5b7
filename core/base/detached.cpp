#include "base/detached.h"

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

namespace lifeboat {
namespace {

std::mutex underWayMutex;
std::condition_variable oneEnded;
std::multiset<AtExit> underWay;

} // namespace

void runDetached(std::function<void()> work, AtExit atExit) {
    const auto entry = [&] {
        const std::scoped_lock starting(underWayMutex);
        return underWay.insert(atExit);
    }();
    const auto signOff = [entry] {
        const std::scoped_lock ending(underWayMutex);
        underWay.erase(entry);
        oneEnded.notify_all();
    };
    try {
        std::thread([work = std::move(work), signOff]() mutable {
            work();
            work = nullptr; // What it holds goes before anyone is told.
            signOff();
        }).detach();
    } catch (const std::exception&) {
        signOff();
        throw;
    }
}

bool waitForDetached(std::chrono::seconds patience) {
    std::unique_lock lock(underWayMutex);
    oneEnded.wait(lock, [] { return !underWay.contains(AtExit::Finish); });
    return oneEnded.wait_for(lock, patience, [] { return underWay.empty(); });
}

} // namespace lifeboat
