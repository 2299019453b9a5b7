#pragma once

#include "base/progress.h"

#include <cstddef>
#include <limits>
#include <optional>

namespace lifeboat {

/// Bounds the work on patterns that this thread does while it lives. The tree algebra reports to
/// it, so that no operation needs a parameter to be cancelled or kept short.
class Effort {
public:
    static constexpr std::size_t unbounded = std::numeric_limits<std::size_t>::max();

    /// The work throws Cancelled once `progress` is cancelled.
    explicit Effort(Progress& progress) : Effort(&progress, unbounded) {}
    /// The work throws Cancelled past so many nodes.
    explicit Effort(std::size_t nodes) : Effort(nullptr, nodes) {}
    Effort(const Effort&) = delete;
    ~Effort();

    /// Tells of work that is about to be done, in nodes of about a microsecond each.
    static void spend(std::size_t nodes = 1);
    /// For long work that is not on trees. Null unless this thread's Effort has one.
    static Progress* progress();

private:
    Effort(Progress* progress, std::size_t nodes);

    Progress* progress_;
    std::size_t nodesLeft_;
    Effort* outer_;
};

/// The result of `work` if it takes no more than a few milliseconds, and does not fail.
template <class Work>
auto quickly(const Work& work) -> std::optional<decltype(work())> {
    constexpr std::size_t nodeBudget = 6000;
    try {
        const Effort effort(nodeBudget);
        return work();
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace lifeboat
