#pragma once

namespace lifeboat {

class MainWindow;

/// Keeps unsaved work when the system ends the program. A signal writes the recovery files first;
/// logging out asks, where the session allows it. Call it once.
void keepWorkAtShutdown(MainWindow& window);

} // namespace lifeboat
