#pragma once

#include "analysis/species.h"
#include "cli/support/json.h"

namespace lifeboat::cli {

Json textOrNull(const std::string& text);

/// An array with the apgcode, the library's name and the count of each kind of object.
Json objectsAsJson(const std::vector<Tally>& objects);

} // namespace lifeboat::cli
