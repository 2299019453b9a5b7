#include "cli/support/terminal_change.h"

#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <string_view>
#include <tuple>

namespace lifeboat::cli {
namespace {

using Kind = TerminalChange::Kind;
constexpr std::array kinds{Kind::SingleKeys, Kind::HiddenCursor, Kind::ProgressLine};

struct Status {
    std::atomic<bool> wanted = false;
    std::atomic<bool> made = false;
};

std::array<Status, kinds.size()> statuses;
std::atomic<int> resumptionCount = 0;
termios usualSettings{};

Status& statusOf(Kind kind) {
    return statuses[static_cast<std::size_t>(kind)];
}

void put(int stream, std::string_view text) {
    std::ignore = write(stream, text.data(), text.size());
}

/// With spaces, which any terminal can show: as many as fit, up to the usual width.
void wipeProgressLine() {
    std::array<char, 81> line{};
    line.fill(' ');
    winsize screen{};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &screen);
    const std::size_t last = screen.ws_col > 0 ? std::min<std::size_t>(screen.ws_col, 80) : 80;
    line.front() = line[last] = '\r';
    put(STDERR_FILENO, {line.data(), last + 1});
}

/// A job in the background leaves the terminal to the shell.
bool inBackground(int stream) {
    const pid_t owner = tcgetpgrp(stream);
    return owner > 0 && owner != getpgrp();
}

void make(Kind kind) {
    std::atomic<bool>& made = statusOf(kind).made;
    if (kind == Kind::SingleKeys) {
        if (inBackground(STDIN_FILENO) || (!made && tcgetattr(STDIN_FILENO, &usualSettings) != 0))
            return;
        made = true;
        termios settings = usualSettings;
        settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
        settings.c_cc[VMIN] = 1;
        settings.c_cc[VTIME] = 0;
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    } else if (kind == Kind::HiddenCursor) {
        if (inBackground(STDOUT_FILENO))
            return;
        made = true;
        put(STDOUT_FILENO, "\x1b[?25l");
    } else {
        made = true;
    }
}

void undo(Kind kind) {
    std::atomic<bool>& made = statusOf(kind).made;
    if (!made)
        return;
    if (kind == Kind::SingleKeys)
        tcsetattr(STDIN_FILENO, TCSANOW, &usualSettings);
    else if (kind == Kind::HiddenCursor)
        put(STDOUT_FILENO, "\x1b[?25h");
    else
        wipeProgressLine();
    made = false;
}

} // namespace

TerminalChange::TerminalChange(Kind kind) : kind_(kind) {
    make(kind);
    statusOf(kind).wanted = true;
}

TerminalChange::~TerminalChange() {
    statusOf(kind_).wanted = false;
    undo(kind_);
}

void TerminalChange::suspendAll() {
    for (const Kind kind : kinds)
        undo(kind);
}

void TerminalChange::resumeAll() {
    for (const Kind kind : kinds) {
        if (statusOf(kind).wanted)
            make(kind);
    }
    if (!inBackground(STDOUT_FILENO))
        ++resumptionCount;
}

int TerminalChange::resumptions() {
    return resumptionCount;
}

} // namespace lifeboat::cli
