#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <thread>

namespace lifeboat {

// How much of the machine this process may use. Any thread may ask.

/// At least 1. It honours `taskset`, and a container's share of the processors.
int usableCores();
/// The machine's memory in bytes, or a container's limit if that is less.
std::uint64_t usableMemory();

/// The tightest limits of this process's control groups, version 1 or 2, and of their ancestors.
struct ContainerLimits {
    /// `root` is the folder that holds `proc` and `sys`.
    static ContainerLimits read(const std::filesystem::path& root = "/");

    std::optional<std::uint64_t> memoryBytes{};
    std::optional<std::uint64_t> cores{}; ///< Rounded up.
};

/// Moves a thread that was just made off the caller's core, and leaves it free from then on.
/// Linux often queues it behind its maker for some milliseconds, though another core is idle.
void sendToAnotherCore(std::thread& thread);

} // namespace lifeboat
