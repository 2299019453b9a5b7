#include "cli/support/signals.h"

#include "cli/support/terminal_change.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>

namespace lifeboat::cli {
namespace {

constexpr int interruptedStatus = 130;

std::atomic<Progress*> delayingWork = nullptr;
std::atomic<int> delayedSignal = 0;
std::atomic<std::int64_t> delayedSince = 0;

/// Unlike <chrono>'s clocks, a signal handler may read this one.
std::int64_t millisecondsNow() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return std::int64_t{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
}

/// Whether the signal is left for a SignalDelay to act on.
bool delays(int signal) {
    // One request often comes as several signals: `timeout` sends its own twice, GNU parallel three
    // times, and a closing terminal and its shell one each.
    constexpr std::int64_t oneRequest = 1000;
    Progress* const work = delayingWork;
    if (!work)
        return false;
    const std::int64_t now = millisecondsNow();
    if (std::int64_t since = 0; !delayedSince.compare_exchange_strong(since, now))
        return now - since < oneRequest;
    delayedSignal = signal;
    work->cancel();
    return true;
}

void install(int signal, void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigfillset(&action.sa_mask);
    sigaction(signal, &action, nullptr);
}

/// Ends or stops the program as if the signal had no handler, which is what a shell expects to see.
void obey(int signal) {
    install(signal, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    raise(signal);
}

extern "C" void onEnd(int signal) {
    if (delays(signal))
        return;
    TerminalChange::suspendAll();
    if (signal != SIGINT)
        obey(signal);
    std::_Exit(signal == SIGINT ? interruptedStatus : 128 + signal);
}

extern "C" void onContinue(int /*signal*/) {
    const int interruptedErrno = errno;
    TerminalChange::resumeAll();
    errno = interruptedErrno;
}

extern "C" void onStop(int signal) {
    const int interruptedErrno = errno;
    TerminalChange::suspendAll();
    obey(signal);
    install(signal, onStop);
    // With no shell to continue it, the system does not stop it, and no SIGCONT comes.
    TerminalChange::resumeAll();
    errno = interruptedErrno;
}

bool isIgnored(int signal) {
    struct sigaction action{};
    return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

} // namespace

void handleSignals() {
    install(SIGINT, onEnd);
    for (const int signal : {SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGTSTP}) {
        if (!isIgnored(signal)) // As by nohup.
            install(signal, signal == SIGTSTP ? onStop : onEnd);
    }
    install(SIGCONT, onContinue);
    install(SIGPIPE, SIG_IGN);
    install(SIGXFSZ, SIG_IGN);
}

SignalDelay::SignalDelay(Progress& work) {
    delayingWork = &work;
}

SignalDelay::~SignalDelay() {
    delayingWork = nullptr;
    if (const int signal = delayedSignal)
        onEnd(signal);
}

} // namespace lifeboat::cli
