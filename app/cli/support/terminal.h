#pragma once

#include "rules/snapshot.h"

#include <termios.h>

#include <optional>
#include <string>

namespace lifeboat::cli {

/// Shows the generations of a bounded world on standard output: one after another in a pipe, or
/// each in place of the last on a terminal, cut to its size.
class BoardDisplay {
public:
    /// On a terminal, the hint ends the status line.
    explicit BoardDisplay(std::string hint);
    ~BoardDisplay();
    BoardDisplay(const BoardDisplay&) = delete;

    void show(const Snapshot& snapshot);

private:
    std::string redrawn(const Snapshot& snapshot);

    std::string hint_;
    bool onTerminal_;
    Coord linesShown_ = 0;
};

/// Reads standard input a key at a time. While it exists, a terminal neither echoes nor waits for
/// Enter.
class KeyReader {
public:
    KeyReader();
    ~KeyReader();
    KeyReader(const KeyReader&) = delete;

    /// Nothing at the end of input. Throws Cancelled.
    std::optional<char> next() const;

private:
    std::optional<termios> saved_;
};

} // namespace lifeboat::cli
