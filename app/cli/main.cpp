// Loading Qt, ICU, Lua and the picture libraries takes longer than many a whole run. So all that
// needs them is in a module, which is the whole program over again and takes over from this one.

#include "base/loading/late_library.h"
#include "cli/quick/quick_commands.h"
#include "cli/support/console.h"
#include "cli/support/program.h"
#include "formats/file_argument.h"

#include <algorithm>

extern "C" int runAnyCommand(int count, char* const* arguments);

int main(int argc, char** argv) {
    using namespace lifeboat;
    const std::span<char* const> arguments(argv + std::min(argc, 1), argv + argc);
    if (cli::namedCommand(cli::quickCommands, arguments) &&
        std::ranges::none_of(arguments, namesBuiltInPattern))
        return cli::runProgram(cli::quickCommands, arguments);
    try {
        const LateLibrary module(LIFEBOAT_COMMANDS_MODULE);
        return LIFEBOAT_LATE(module, runAnyCommand)(int(arguments.size()), arguments.data());
    } catch (const Error& error) {
        cli::printError(error);
        return 1;
    }
}
