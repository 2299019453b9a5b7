#pragma once

#include "cli/support/terminal_change.h"
#include "rules/snapshot.h"

#include <optional>
#include <string>

namespace lifeboat::cli {

/// Shows the generations of a bounded world on standard output: one after another in a pipe or on a
/// dumb terminal, or else each in place of the last, cut to the screen's size.
class BoardDisplay {
public:
    /// On a terminal, the hint ends the status line.
    explicit BoardDisplay(std::string hint);

    void show(const Snapshot& snapshot);
    /// Draws it again if the program has been stopped since it was shown.
    void refresh(const Snapshot& snapshot);

private:
    std::string status(const Snapshot& snapshot, const Rect& shown) const;
    std::string redrawn(const Snapshot& snapshot);

    std::string hint_;
    bool onTerminal_;
    std::optional<TerminalChange> hiddenCursor_; ///< Set if it draws in place.
    Coord linesShown_ = 0;
    int resumptions_ = 0;
};

/// Reads standard input a key at a time. While it exists, a terminal neither echoes nor waits for
/// Enter.
class KeyReader {
public:
    /// What next() gives when the program goes on after a stop. It is Ctrl+L.
    static constexpr char redraw = '\f';

    /// nullopt at the end of input.
    std::optional<char> next();

private:
    TerminalChange singleKeys_{TerminalChange::Kind::SingleKeys};
    int resumptions_ = 0;
};

} // namespace lifeboat::cli
