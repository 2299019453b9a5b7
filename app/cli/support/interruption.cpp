#include "cli/support/interruption.h"

#include <csignal>
#include <cstdlib>

namespace lifeboat::cli {
namespace {

constinit Progress interruptionState;

extern "C" void onInterrupt(int /*signal*/) {
    if (interruptionState.cancelled())
        std::_Exit(interruptedStatus);
    interruptionState.cancel();
}

} // namespace

void catchInterruptions() {
    // Without SA_RESTART, so that a read that waits for input gives up too.
    struct sigaction action{};
    action.sa_handler = onInterrupt;
    sigaction(SIGINT, &action, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
}

Progress& interruption() {
    return interruptionState;
}

} // namespace lifeboat::cli
