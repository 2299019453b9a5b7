#pragma once

#include "cli/command.h"

namespace lifeboat::cli {

/// What the parser needs to know about one command.
struct CommandLine {
    std::string program; ///< Such as "lifeboat-cli run".
    std::string summary;
    std::string footer;
    std::vector<Option> options;
};

/// Calls the options' setters, or throws UsageError. For `--help` and `--version` it gives the text
/// to show instead; otherwise an empty one.
std::string parseCommandLine(const CommandLine& line, std::vector<std::string> arguments);

} // namespace lifeboat::cli
