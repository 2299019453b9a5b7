#include "cli/support/terminal.h"

#include "cli/support/console.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <utility>

namespace lifeboat::cli {
namespace {

constexpr const char* clearRestOfLine = "\x1b[K";
constexpr const char* clearRestOfScreen = "\x1b[J";

std::string boardRows(const Snapshot& snapshot, const Rect& area, const std::string& lineEnd) {
    const std::string emptyRow = std::string(static_cast<std::size_t>(area.width), '.') + lineEnd;
    std::string text;
    for (Coord y = 0; y < area.height; ++y)
        text += emptyRow;
    snapshot.pattern.forEachLeaf(area, [&](Point corner, const Node& leaf) {
        const Rect part = leaf.bounds.translated(corner).intersected(area);
        for (Coord y = part.y; y < part.bottom(); ++y) {
            for (Coord x = part.x; x < part.right(); ++x) {
                if (snapshot.rule.isAlive(leaf.leafState(x - corner.x, y - corner.y)))
                    text[(y - area.y) * emptyRow.size() + (x - area.x)] = '#';
            }
        }
    });
    return text;
}

/// Columns and rows.
Point terminalSize() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col < 2 || size.ws_row < 3)
        return {80, 24};
    return {size.ws_col, size.ws_row};
}

bool terminalIsDumb() {
    const char* const name = std::getenv("TERM");
    return name && std::string_view(name) == "dumb";
}

/// Whether the program has been stopped since `seen` was brought up to date.
bool wasResumed(int& seen) {
    const int now = TerminalChange::resumptions();
    return std::exchange(seen, now) != now;
}

} // namespace

BoardDisplay::BoardDisplay(std::string hint)
    : hint_(std::move(hint)), onTerminal_(isatty(STDOUT_FILENO) != 0) {
    if (onTerminal_ && !terminalIsDumb())
        hiddenCursor_.emplace(TerminalChange::Kind::HiddenCursor);
}

void BoardDisplay::show(const Snapshot& snapshot) {
    if (wasResumed(resumptions_))
        linesShown_ = 0; // The shell has written below them.
    const Rect board = snapshot.topology.bounds();
    if (hiddenCursor_)
        print(redrawn(snapshot));
    else
        print(boardRows(snapshot, board, "\n") +
              (onTerminal_ ? status(snapshot, board) + "\n\n" : "\n"));
}

void BoardDisplay::refresh(const Snapshot& snapshot) {
    if (onTerminal_ && resumptions_ != TerminalChange::resumptions())
        show(snapshot);
}

std::string BoardDisplay::status(const Snapshot& snapshot, const Rect& shown) const {
    std::string text = "Generation " + withThousands(snapshot.generation) + "  Population " +
                       withThousands(snapshot.pattern.population());
    if (shown != snapshot.topology.bounds())
        text +=
            "  (middle " + std::to_string(shown.height) + 'x' + std::to_string(shown.width) + ')';
    return text + hint_;
}

std::string BoardDisplay::redrawn(const Snapshot& snapshot) {
    // A line that wraps, or one that scrolls away, could not be drawn over.
    const Point room = terminalSize() - Point{1, 2};
    const Rect board = snapshot.topology.bounds();
    const Coord width = std::min(board.width, room.x);
    const Coord height = std::min(board.height, room.y);
    const Rect shown{board.x + (board.width - width) / 2, board.y + (board.height - height) / 2,
                     width, height};

    const std::string start = linesShown_ == 0 ? "" : "\r\x1b[" + std::to_string(linesShown_) + 'A';
    const std::string lineEnd = clearRestOfLine + std::string("\n");
    linesShown_ = height + 1;
    return start + boardRows(snapshot, shown, lineEnd) +
           status(snapshot, shown).substr(0, static_cast<std::size_t>(room.x)) + lineEnd +
           clearRestOfScreen;
}

std::optional<char> KeyReader::next() {
    // A signal ends the wait, unless it comes just before or goes to another thread.
    constexpr int longestWait = 500;
    for (int ready = 0; ready == 0 || (ready < 0 && errno == EINTR);) {
        if (wasResumed(resumptions_))
            return redraw;
        pollfd input{STDIN_FILENO, POLLIN, 0};
        ready = poll(&input, 1, longestWait);
    }
    char key = 0;
    termios settings{};
    if (read(STDIN_FILENO, &key, 1) != 1 ||
        (tcgetattr(STDIN_FILENO, &settings) == 0 && static_cast<cc_t>(key) == settings.c_cc[VEOF]))
        return std::nullopt;
    return key;
}

} // namespace lifeboat::cli
