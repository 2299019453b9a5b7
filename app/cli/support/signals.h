#pragma once

#include "base/progress.h"

namespace lifeboat::cli {

/// From now on a signal that ends or stops the program does so at once, whatever the work in hand,
/// and first puts the terminal back as it was. Ctrl+C exits with status 130. A closed pipe and a
/// file-size limit become failed writes.
void handleSignals();

/// While it exists, a signal that would end the program cancels the save and waits for it, so
/// that no file is left half written. A second one does not wait.
class SignalDelay {
public:
    explicit SignalDelay(Progress& saving);
    ~SignalDelay();
    SignalDelay(const SignalDelay&) = delete;
};

} // namespace lifeboat::cli
