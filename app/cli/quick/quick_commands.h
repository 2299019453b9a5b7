#pragma once

#include "cli/command.h"

namespace lifeboat::cli {

// Each is defined in its own file in this folder.
std::unique_ptr<Command> makeInfoCommand();
std::unique_ptr<Command> makeRunCommand();
std::unique_ptr<Command> makeConvertCommand();

/// The commands that need neither Qt nor any other large library.
inline constexpr CommandEntry quickCommands[] = {
    {"info", "Describes each pattern", makeInfoCommand},
    {"run", "Advances a pattern by some generations", makeRunCommand},
    {"convert", "Rewrites a pattern in another format", makeConvertCommand},
};

} // namespace lifeboat::cli
