#pragma once

#include "engines/support/id_index.h"

namespace lifeboat::hashlife {

constexpr Id unknown = ~Id{0};

/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

/// Names a step that is shorter than a square's full one. It is never 0.
using StepKey = std::uint8_t;

/// A square of side 2^level, and what its central half is known to become. Two threads may recall
/// and remember at once if they take the same step, as they then write the same values.
struct Branch {
    struct alignas(4) PartialSteps {
        /// The one that has this key, or else the older.
        int placeFor(StepKey key) const { return keys[0] == key ? 0 : keys[1] == key ? 1 : older; }

        std::array<StepKey, 2> keys{};
        std::uint16_t older = 0;
    };

    Id recallFull() { return std::atomic_ref(full).load(std::memory_order_acquire); }
    void rememberFull(Id result) { std::atomic_ref(full).store(result, std::memory_order_release); }

    Id recall(StepKey key) {
        const PartialSteps seen = std::atomic_ref(steps).load(std::memory_order_acquire);
        const int place = seen.keys[1] == key ? 1 : 0;
        const Id result = std::atomic_ref(partial[place]).load(std::memory_order_acquire);
        return seen.keys[0] == key || seen.keys[1] == key ? result : unknown;
    }
    void remember(StepKey key, Id result) {
        const PartialSteps seen = std::atomic_ref(steps).load(std::memory_order_acquire);
        const int place = seen.placeFor(key);
        std::atomic_ref(partial[place]).store(result, std::memory_order_release);
        std::atomic_ref(steps).store(place == 0 ? PartialSteps{{key, seen.keys[1]}, 1}
                                                : PartialSteps{{seen.keys[0], key}, 0},
                                     std::memory_order_release);
    }

    Quad children{};
    /// After a full step, of 2^(level - 2) generations.
    Id full = unknown;
    /// After the two shorter steps that it took last, so that a change of speed loses little.
    std::array<Id, 2> partial{unknown, unknown};
    PartialSteps steps{};
};
static_assert(sizeof(Branch) == 32, "a branch lies within one cache line");

} // namespace lifeboat::hashlife
