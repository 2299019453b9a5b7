#pragma once

#include "engines/support/id_index.h"

namespace lifeboat::hashlife {

constexpr Id unknown = ~Id{0};

/// Names a step that is shorter than a square's full one. It is never 0.
using StepKey = std::uint8_t;

/// What a square's central half became in the two shorter steps that it took last, so that a change
/// of speed loses little. All zeros means that it has taken none. Two threads may recall and
/// remember at once if they take the same step, as they then write the same values.
struct ShortSteps {
    struct alignas(4) Keys {
        /// The one that has this key, or else the older.
        int placeFor(StepKey key) const { return two[0] == key ? 0 : two[1] == key ? 1 : older; }

        std::array<StepKey, 2> two{};
        std::uint16_t older = 0;
    };

    Id recall(StepKey key) {
        const Keys seen = std::atomic_ref(keys).load(std::memory_order_acquire);
        const int place = seen.two[1] == key ? 1 : 0;
        const Id result = std::atomic_ref(results[place]).load(std::memory_order_acquire);
        return seen.two[0] == key || seen.two[1] == key ? result : unknown;
    }
    void remember(StepKey key, Id result) {
        const Keys seen = std::atomic_ref(keys).load(std::memory_order_acquire);
        const int place = seen.placeFor(key);
        std::atomic_ref(results[place]).store(result, std::memory_order_release);
        std::atomic_ref(keys).store(place == 0 ? Keys{{key, seen.two[1]}, 1}
                                               : Keys{{seen.two[0], key}, 0},
                                    std::memory_order_release);
    }

    std::array<Id, 2> results{};
    Keys keys{};
};

} // namespace lifeboat::hashlife
