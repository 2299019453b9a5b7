#include "base/helper_thread.h"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

#include <system_error>

namespace lifeboat {
namespace {

// Linux often queues a new thread behind its maker for some milliseconds, though another core is
// idle. Barring it from this core for a moment moves it at once.
void sendToAnotherCore([[maybe_unused]] std::jthread& thread) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    CPU_CLR(sched_getcpu(), &others);
    for (const cpu_set_t& cores : {others, allowed})
        pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
#endif
}

} // namespace

std::jthread startHelper(std::function<void()> work) {
    try {
        std::jthread thread(std::move(work));
        sendToAnotherCore(thread);
        return thread;
    } catch (const std::system_error&) {
        return {};
    }
}

} // namespace lifeboat
