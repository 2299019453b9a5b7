#pragma once

#include "base/progress.h"
#include "rules/snapshot.h"

#include <chrono>
#include <map>

namespace lifeboat {

/// Populations by generation, in bounded memory. When it is full it keeps the peaks and troughs,
/// so every sample is exact. It is a value.
class PopulationLog {
public:
    static constexpr std::size_t maxSamples = 8192;

    struct Sample {
        Count population = 0;
        std::uint64_t revision = 0; ///< The last edit that it includes.
    };
    using Samples = std::map<Generation, Sample>;

    const Samples& samples() const { return samples_; }
    void record(Generation generation, const Sample& sample);
    /// Drops the samples from `generation` on, and any that include an edit after `revision`.
    void discard(Generation generation, std::uint64_t revision);
    /// Whether measurePopulations() would show more between these two generations.
    bool hasGaps(Generation from, Generation to) const;

    std::string toCsv() const;

private:
    void thin();

    Samples samples_;
};

/// Runs from `start` to `end`, measuring at even steps, until `patience` runs out. Any thread may
/// call it. Throws Error and Cancelled.
std::vector<std::pair<Generation, Count>> measurePopulations(const Snapshot& start, Generation end,
                                                             std::chrono::milliseconds patience,
                                                             Progress& progress);

} // namespace lifeboat
