#include "cli/support/findings.h"

#include "library/built_in_patterns.h"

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

} // namespace lifeboat::cli
