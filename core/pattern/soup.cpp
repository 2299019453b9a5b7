#include "pattern/soup.h"

#include "base/error.h"
#include "pattern/pattern_builder.h"

#include <bit>
#include <cmath>
#include <random>

namespace lifeboat {
namespace {

constexpr int densityBits = 16;

// 64 cells, each alive with chance/2^16. Reading the chance from its lowest bit up, OR with a fair
// word takes p to (1 + p)/2, and AND takes it to p/2. The standard fixes mt19937_64's output but
// not its distributions', so those are avoided.
std::uint64_t randomWord(std::mt19937_64& random, unsigned chance) {
    std::uint64_t word = chance >> densityBits ? lowBits(64) : 0;
    for (int bit = std::countr_zero(chance); bit < densityBits; ++bit)
        word = ((chance >> bit) & 1) ? word | random() : word & random();
    return word;
}

} // namespace

Pattern makeSoup(const Rect& area, double density, std::uint64_t seed, Progress* progress) {
    if (area.empty())
        return {};
    // A thin strip costs whole leaves all the same.
    const auto paid = [](Coord side) {
        return static_cast<Count>(std::max<Coord>(side, leafSide));
    };
    if (paid(area.width) * paid(area.height) > maxSoupArea)
        throw Error("the area is too large to fill at random: the limit is 65,536 × 65,536 cells");

    const auto chance =
        static_cast<unsigned>(std::lround(std::clamp(density, 0.0, 1.0) * (1 << densityBits)));
    std::mt19937_64 random(seed);
    PatternBuilder builder;
    for (Coord y = 0; y < area.height; ++y) {
        if (progress) {
            progress->throwIfCancelled();
            progress->report(static_cast<double>(y) / static_cast<double>(area.height));
        }
        for (Coord x = 0; x < area.width; x += leafSide) {
            const int count = static_cast<int>(std::min<Coord>(area.width - x, leafSide));
            builder.addBits(area.topLeft() + Point{x, y},
                            randomWord(random, chance) & lowBits(count));
        }
    }
    return builder.build();
}

} // namespace lifeboat
