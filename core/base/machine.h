#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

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

} // namespace lifeboat
