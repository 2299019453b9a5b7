#pragma once

#include "cli/findings/soup_report_json.h"

namespace lifeboat::cli {

/// Adds up the reports in one or more files, where `-` is standard input. A file holds reports one
/// after another, each on any number of lines. Throws Error, with the file and the line, for one
/// that is damaged, is of another search, or overlaps another.
NamedSoupReport mergeReportFiles(const std::vector<std::string>& names);

} // namespace lifeboat::cli
