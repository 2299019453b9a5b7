#pragma once

#include <chrono>
#include <functional>

namespace lifeboat {

enum class AtExit { Abandon, Finish };

/// Runs `work`, which must not throw, on a thread that nobody joins. Throws if there is no room
/// for a thread.
void runDetached(std::function<void()> work, AtExit atExit = AtExit::Abandon);

/// Waits for all work that has to finish, and up to `patience` for the rest. False if some goes
/// on: the program must then end without running its destructors.
bool waitForDetached(std::chrono::seconds patience);

} // namespace lifeboat
