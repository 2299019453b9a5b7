#include "analysis/objects/canonical_code.h"

#include "formats/apgcode.h"
#include "pattern/pattern_builder.h"

#include <bit>

namespace lifeboat {

namespace {

constexpr Coord widestCode = 4096;

bool respects(const Rule& rule, Orientation orientation) {
    return std::ranges::any_of(rule.symmetries(), [&](Isometry symmetry) {
        return symmetry({1, 2}) == orientation(Point{1, 2}) &&
               symmetry({1, 0}) == orientation(Point{1, 0});
    });
}

std::string spellCells(const Cells& cells, Orientation orientation, int planes) {
    std::string code;
    Point firstCorner;
    for (int bit = 0; bit < planes; ++bit) {
        PatternBuilder builder;
        for (const Cell& cell : cells) {
            if (bit == 0 || ((cell.state >> (bit - 1)) & 1) != 0)
                builder.add(orientation(cell.position));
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

std::string canonicalCode(const Cycle& cycle, const Rule& rule, Generation generation) {
    std::vector<Orientation> orientations;
    for (int i = 0; i < 8; ++i) {
        if (respects(rule, Orientation::fromIndex(i)))
            orientations.push_back(Orientation::fromIndex(i));
    }
    // The first plane is every cell, and with more states each bit of state follows.
    const auto topState = static_cast<unsigned>(rule.stateCount() - 1);
    const int planes = topState == 1 ? 1 : 1 + static_cast<int>(std::bit_width(topState));
    std::string best;
    for (Generation age = 0; age < cycle.period(); ++age) {
        if (rule.alternates() && (generation + age) % 2 != 0)
            continue;
        const Rect bounds = patternOf(cycle.phases[age]).bounds();
        if (std::max(bounds.width, bounds.height) > widestCode)
            return {};
        for (const Orientation orientation : orientations) {
            std::string code = spellCells(cycle.phases[age], orientation, planes);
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
