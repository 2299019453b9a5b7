#include "analysis/objects/canonical_code.h"

#include "formats/apgcode.h"
#include "pattern/pattern_builder.h"

#include <bit>
#include <numeric>

namespace lifeboat {

namespace {

constexpr Coord widestCode = 4096;

/// The cost of spelling one cell once, and that of a spelling however short.
constexpr Count costOfCell = 100;
constexpr Count costOfSpelling = 2000;

std::string spellCells(const Cells& cells, Isometry symmetry, int planes) {
    std::string code;
    Point firstCorner;
    for (int bit = 0; bit < planes; ++bit) {
        PatternBuilder builder;
        for (const Cell& cell : cells) {
            if (bit == 0 || ((cell.state >> (bit - 1)) & 1) != 0)
                builder.add(symmetry(cell.position - cells[0].position));
        }
        const Pattern plane = builder.build();
        const Point corner = plane.bounds().topLeft();
        code += '_' + apgcodeData(plane);
        if (bit == 0)
            firstCorner = corner;
        else if (!plane.empty())
            code += std::to_string(corner.x - firstCorner.x) + ',' +
                    std::to_string(corner.y - firstCorner.y);
    }
    return code;
}

} // namespace

std::string canonicalCode(const Cycle& cycle, Generation generation, Inquiry& inquiry) {
    const Rule& rule = inquiry.rule;
    const std::vector<Isometry>& symmetries = rule.symmetries();
    // The first plane is every cell, and with more states each bit of state follows.
    const auto topState = static_cast<unsigned>(rule.stateCount() - 1);
    const int planes = topState == 1 ? 1 : 1 + static_cast<int>(std::bit_width(topState));
    const Count cells = std::reduce(cycle.populations.begin(), cycle.populations.end());
    const Count cost =
        (cells * costOfCell + cycle.period() * costOfSpelling) * planes * symmetries.size();
    // An answer with no code is better than none.
    if (cycle.outline || cost > inquiry.meter.left())
        return {};
    inquiry.meter.spend(cost);
    std::string best;
    for (Generation age = 0; age < cycle.period(); ++age) {
        inquiry.meter.progress().throwIfCancelled();
        if (rule.alternates() && (generation + age) % 2 != 0)
            continue;
        const Rect bounds = patternOf(cycle.phases[age]).bounds();
        if (std::max(bounds.width, bounds.height) > widestCode)
            return {};
        for (const Isometry symmetry : symmetries) {
            std::string code = spellCells(cycle.phases[age], symmetry, planes);
            if (best.empty() || code.size() < best.size() ||
                (code.size() == best.size() && code < best))
                best = std::move(code);
        }
    }
    if (cycle.shift != Point{})
        return "xq" + std::to_string(cycle.period()) + best;
    if (cycle.period() > 1)
        return "xp" + std::to_string(cycle.period()) + best;
    return "xs" + std::to_string(cycle.phases[0].size()) + best;
}

} // namespace lifeboat
