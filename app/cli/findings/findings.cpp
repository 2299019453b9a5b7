#include "cli/findings/findings.h"

#include "analysis/identify.h"
#include "base/ascii.h"
#include "formats/apgcode.h"
#include "library/built_in_patterns.h"

#include <charconv>

namespace lifeboat::cli {

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json objectsAsJson(const std::vector<Tally>& objects) {
    std::vector<Json> items;
    for (const Tally& tally : objects) {
        const std::string& apgcode = tally.species.apgcode;
        items.push_back(Json::object({{"apgcode", textOrNull(apgcode)},
                                      {"name", textOrNull(nameOfApgcode(apgcode).toStdString())},
                                      {"count", tally.count}}));
    }
    return Json::array(items);
}

std::string doubtOfApgcode(const std::string& argument, const PatternFile& file) {
    if (file.format != Format::Apgcode || !looksLikeApgcode(argument) ||
        file.snapshot.pattern.empty())
        return {};
    const char kind = asciiLowered(argument)[1];
    Generation period = 1;
    if (kind != 's')
        std::from_chars(argument.data() + 2, argument.data() + argument.size(), period);
    const Identity found = identify(detached(file.snapshot), nullptr,
                                    {.generations = std::min(period, Budget().generations)});
    const bool isAsSaid =
        found.repeats() && found.period == period && (kind == 'q') == (found.shift != Point{});
    if (isAsSaid || (found.kind == Identity::Kind::Unknown && found.generationsRun < period))
        return {};
    const std::string claim =
        kind == 's' ? "a still life"
                    : (kind == 'q' ? "a spaceship of period " : "an oscillator of period ") +
                          withThousands(period);
    return argument + " is no such object in " + file.snapshot.rule.toString() +
           ": the code means " + claim + ". Give its rule with --rule.";
}

} // namespace lifeboat::cli
