#include "analysis/population_log.h"

#include "analysis/stepping.h"

#include <bit>

namespace lifeboat {

namespace {

// A power of two, which HashLife makes in one step.
Generation measuringStride(Generation span) {
    return static_cast<Generation>(
        std::bit_ceil(static_cast<std::uint64_t>(span) / (PopulationLog::maxSamples * 3 / 4) + 1));
}

} // namespace

void PopulationLog::record(Generation generation, const Sample& sample) {
    samples_[generation] = sample;
    if (samples_.size() > maxSamples)
        thin();
}

void PopulationLog::discard(Generation generation, std::uint64_t revision) {
    std::erase_if(samples_, [&](const auto& sample) {
        return sample.first >= generation || sample.second.revision > revision;
    });
}

bool PopulationLog::hasGaps(Generation from, Generation to) const {
    const Generation stride = measuringStride(to - from);
    const Generation widest = stride == 1 ? 1 : 16 * stride;
    Generation previous = from;
    for (auto each = samples_.upper_bound(from); each != samples_.end() && previous < to; ++each) {
        if (each->first - previous > widest)
            return true;
        previous = each->first;
    }
    return false;
}

void PopulationLog::thin() {
    const Generation first = samples_.begin()->first;
    const Generation width =
        (samples_.rbegin()->first - first) / static_cast<Generation>(maxSamples / 4) + 1;
    Samples kept{*samples_.begin(), *samples_.rbegin()};
    for (auto from = samples_.begin(), to = from; from != samples_.end(); from = to) {
        while (to != samples_.end() && (to->first - first) / width == (from->first - first) / width)
            ++to;
        const auto [trough, peak] = std::minmax_element(from, to, [](const auto& a, const auto& b) {
            return a.second.population < b.second.population;
        });
        kept.insert({*trough, *peak});
    }
    samples_ = std::move(kept);
}

std::string PopulationLog::toCsv() const {
    std::string text = "generation,population\n";
    for (const auto& [generation, sample] : samples_)
        text += std::to_string(generation) + ',' + toDecimal(sample.population) + '\n';
    return text;
}

std::vector<std::pair<Generation, Count>> measurePopulations(const Snapshot& start, Generation end,
                                                             std::chrono::milliseconds patience,
                                                             Progress& progress) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    const Generation span = end - start.generation;
    const auto engine = makeEngine();
    engine->load(start);
    std::vector<std::pair<Generation, Count>> measured;
    while (engine->generation() < end && std::chrono::steady_clock::now() < deadline) {
        advanceFully(*engine, std::min(measuringStride(span), end - engine->generation()),
                     progress);
        measured.emplace_back(engine->generation(), engine->population());
        progress.report(static_cast<double>(engine->generation() - start.generation) /
                        static_cast<double>(span));
    }
    return measured;
}

} // namespace lifeboat
