#include "base/machine.h"

#if __has_include(<unistd.h>)
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

namespace lifeboat {
namespace {

namespace fs = std::filesystem;

/// The folders of the groups that limit this process through a controller, up to the root. In a
/// container the root is often its own group, and the deeper folders do not exist.
std::vector<fs::path> controlGroups(const fs::path& root, const std::string& controller) {
    std::vector<fs::path> folders;
    std::ifstream list(root / "proc/self/cgroup");
    // A line reads `4:cpu,cpuacct:/path`, or in version 2 `0::/path`.
    for (std::string id, controllers, path; std::getline(list, id, ':') &&
                                            std::getline(list, controllers, ':') &&
                                            std::getline(list, path);) {
        if (controllers.empty())
            folders.push_back(root / "sys/fs/cgroup");
        else if ((',' + controllers + ',').find(',' + controller + ',') != std::string::npos)
            folders.push_back(root / "sys/fs/cgroup" / controller);
        else
            continue;
        for (const fs::path& name : fs::path(path).relative_path())
            folders.push_back(folders.back() / name);
    }
    return folders;
}

/// One of the numbers in a file. Gives nullopt for `max` and `-1`, which mean no limit.
std::optional<std::uint64_t> limitIn(const fs::path& file, int index = 0) {
    std::ifstream numbers(file);
    std::int64_t number = 0;
    for (int i = 0; i <= index; ++i)
        numbers >> number;
    return numbers && number > 0 ? std::optional<std::uint64_t>(number) : std::nullopt;
}

void tighten(std::optional<std::uint64_t>& limit, std::optional<std::uint64_t> other) {
    if (other && (!limit || *other < *limit))
        limit = other;
}

const ContainerLimits& ownContainer() {
    static const ContainerLimits limits = ContainerLimits::read();
    return limits;
}

std::uint64_t scheduledCores() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

std::uint64_t installedMemory() {
#ifdef _SC_PHYS_PAGES
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
           static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
#else
    return std::uint64_t{2} << 30;
#endif
}

} // namespace

ContainerLimits ContainerLimits::read(const fs::path& root) {
    ContainerLimits limits;
    for (const fs::path& group : controlGroups(root, "memory")) {
        tighten(limits.memoryBytes, limitIn(group / "memory.max"));
        tighten(limits.memoryBytes, limitIn(group / "memory.limit_in_bytes"));
    }
    const auto noteQuota = [&](auto quota, auto period) {
        if (quota && period)
            tighten(limits.cores, (*quota + *period - 1) / *period);
    };
    for (const fs::path& group : controlGroups(root, "cpu")) {
        noteQuota(limitIn(group / "cpu.max"), limitIn(group / "cpu.max", 1));
        noteQuota(limitIn(group / "cpu.cfs_quota_us"), limitIn(group / "cpu.cfs_period_us"));
    }
    return limits;
}

int usableCores() {
    return static_cast<int>(std::min(scheduledCores(), ownContainer().cores.value_or(UINT64_MAX)));
}

std::uint64_t usableMemory() {
    std::uint64_t bytes = ownContainer().memoryBytes.value_or(UINT64_MAX);
#ifdef RLIMIT_AS
    if (rlimit addresses{}; getrlimit(RLIMIT_AS, &addresses) == 0)
        bytes = std::min<std::uint64_t>(bytes, addresses.rlim_cur);
#endif
    return std::min(installedMemory(), bytes);
}

} // namespace lifeboat
