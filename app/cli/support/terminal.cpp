#include "cli/support/terminal.h"

#include "cli/support/console.h"
#include "cli/support/interruption.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

namespace lifeboat::cli {
namespace {

constexpr const char* hideCursor = "\x1b[?25l";
constexpr const char* showCursor = "\x1b[?25h";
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

} // namespace

BoardDisplay::BoardDisplay(std::string hint)
    : hint_(std::move(hint)), onTerminal_(isatty(STDOUT_FILENO) != 0) {}

BoardDisplay::~BoardDisplay() {
    if (linesShown_ > 0)
        std::fputs(showCursor, stdout);
}

void BoardDisplay::show(const Snapshot& snapshot) {
    print(onTerminal_ ? redrawn(snapshot)
                      : boardRows(snapshot, snapshot.topology.bounds(), "\n") + '\n');
}

std::string BoardDisplay::redrawn(const Snapshot& snapshot) {
    // A line that wraps, or one that scrolls away, could not be drawn over.
    const Point room = terminalSize() - Point{1, 2};
    const Rect board = snapshot.topology.bounds();
    const Coord width = std::min(board.width, room.x);
    const Coord height = std::min(board.height, room.y);
    const Rect shown{board.x + (board.width - width) / 2, board.y + (board.height - height) / 2,
                     width, height};

    std::string status = "Generation " + withThousands(snapshot.generation) + "  Population " +
                         withThousands(snapshot.pattern.population());
    if (shown != board)
        status += "  (middle " + std::to_string(height) + 'x' + std::to_string(width) + ')';
    status += hint_;
    status.resize(std::min(status.size(), static_cast<std::size_t>(room.x)));

    const std::string start =
        linesShown_ == 0 ? hideCursor : "\r\x1b[" + std::to_string(linesShown_) + 'A';
    const std::string lineEnd = clearRestOfLine + std::string("\n");
    linesShown_ = height + 1;
    return start + boardRows(snapshot, shown, lineEnd) + status + lineEnd + clearRestOfScreen;
}

KeyReader::KeyReader() {
    termios settings{};
    if (tcgetattr(STDIN_FILENO, &settings) != 0)
        return;
    saved_ = settings;
    settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

KeyReader::~KeyReader() {
    if (saved_)
        tcsetattr(STDIN_FILENO, TCSANOW, &*saved_);
}

std::optional<char> KeyReader::next() const {
    interruption().throwIfCancelled();
    const int key = std::getchar();
    interruption().throwIfCancelled();
    if (key == EOF || (saved_ && key == saved_->c_cc[VEOF]))
        return std::nullopt;
    return static_cast<char>(key);
}

} // namespace lifeboat::cli
