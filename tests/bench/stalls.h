#pragma once

namespace lifeboat {

/// Prints the longest stall of the GUI thread during each action on large patterns, and the time
/// that many small files take to open.
void measureStalls();

} // namespace lifeboat
