#pragma once

#include "analysis/species.h"
#include "cli/support/json.h"
#include "formats/pattern_file.h"

namespace lifeboat::cli {

Json textOrNull(const std::string& text);

/// An array with the apgcode, the library's name and the count of each kind of object.
Json objectsAsJson(const std::vector<Tally>& objects);

/// An apgcode holds no rule. If `argument` is one, and its cells are not what it says in this rule,
/// this gives a sentence that says so; otherwise it is empty.
std::string doubtOfApgcode(const std::string& argument, const PatternFile& file);

} // namespace lifeboat::cli
