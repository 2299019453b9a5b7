#pragma once

#include "base/progress.h"

namespace lifeboat::cli {

constexpr int interruptedStatus = 130;

/// From now on Ctrl+C cancels interruption(), so that work unwinds and leaves no half-written file.
/// A second one ends the program at once. A closed pipe becomes a failed write.
void catchInterruptions();

/// Any thread may use it.
Progress& interruption();

} // namespace lifeboat::cli
