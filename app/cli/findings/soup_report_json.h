#pragma once

#include "cli/support/json.h"
#include "search/soups/soup_report.h"

namespace lifeboat::cli {

/// A report as `search --json` prints it. The rule is only a spelling, so that merging needs no
/// rule file.
struct NamedSoupReport {
    /// Throws Error, which for text that is not JSON has the line.
    static NamedSoupReport fromJson(std::string_view text);
    Json toJson() const;

    std::string rule;
    std::string symmetry;
    std::string seed;
    SoupReport report{};
};

} // namespace lifeboat::cli
