#pragma once

namespace lifeboat::cli {

/// Something done to the terminal, which lasts while this exists and the program is running.
/// There is at most one of each kind.
class TerminalChange {
public:
    enum class Kind {
        SingleKeys,   ///< Standard input neither echoes nor waits for Enter.
        HiddenCursor, ///< On standard output.
        ProgressLine, ///< The line that standard error is on has to be wiped.
    };

    explicit TerminalChange(Kind kind);
    ~TerminalChange();
    TerminalChange(const TerminalChange&) = delete;

    // A signal handler may call these two.
    static void suspendAll();
    static void resumeAll();
    /// It rises whenever the program comes to the front after a stop, in which the shell wrote.
    static int resumptions();

private:
    Kind kind_;
};

} // namespace lifeboat::cli
