#pragma once

#include "base/progress.h"

namespace lifeboat::cli {

/// From now on a signal that ends or stops the program does so at once, whatever the work in hand,
/// and first puts the terminal back as it was. Ctrl+C exits with status 130. A closed pipe and a
/// file-size limit become failed writes.
void handleSignals();

/// While it exists, a signal that would end the program only cancels the work, so that no file is
/// left half written and no finding goes unprinted. The destructor then ends the program. Another
/// signal, a second or more later, does not wait.
class SignalDelay {
public:
    explicit SignalDelay(Progress& work);
    ~SignalDelay();
    SignalDelay(const SignalDelay&) = delete;
};

} // namespace lifeboat::cli
