#pragma once

#include "cli/command.h"

namespace lifeboat::cli {

/// The command that the first argument names, or null.
const CommandEntry* namedCommand(std::span<const CommandEntry> commands,
                                 std::span<char* const> arguments);

/// Runs the command that the arguments name, or else the first, and gives the exit status.
int runProgram(std::span<const CommandEntry> commands, std::span<char* const> arguments);

} // namespace lifeboat::cli
