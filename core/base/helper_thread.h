#pragma once

#include <functional>
#include <thread>

namespace lifeboat {

/// Starts work that only makes the caller's quicker, on another core than the caller's. If the
/// system allows no more threads, the work is not done, and the result is not joinable.
std::jthread startHelper(std::function<void()> work);

} // namespace lifeboat
