// The module that lifeboat-cli hands over to.

#include "cli/quick/quick_commands.h"
#include "cli/support/pattern_io.h"
#include "cli/support/program.h"
#include "library/pattern_argument.h"

namespace lifeboat::cli {

// Each is defined in its own file in this folder.
std::unique_ptr<Command> makePlayCommand();
std::unique_ptr<Command> makeSoupCommand();
std::unique_ptr<Command> makeLibraryCommand();
std::unique_ptr<Command> makeIdentifyCommand();
std::unique_ptr<Command> makeCensusCommand();
std::unique_ptr<Command> makeSearchCommand();
std::unique_ptr<Command> makeCollideCommand();
std::unique_ptr<Command> makeRenderCommand();
std::unique_ptr<Command> makeScriptCommand();
std::unique_ptr<Command> makeReverseCommand();

extern "C" int runAnyCommand(int count, char* const* arguments) {
    std::vector<CommandEntry> table{
        {"", "Plays Conway's Game of Life in the terminal", makePlayCommand},
        {"soup", "Fills a block with random cells", makeSoupCommand},
        {"library", "Lists or searches the built-in patterns", makeLibraryCommand},
        {"identify", "Says what a pattern is", makeIdentifyCommand},
        {"census", "Runs a pattern until it settles, and counts the objects", makeCensusCommand},
        {"search", "Counts what many random soups settle into", makeSearchCommand},
        {"collide", "Tries every way in which two patterns can collide", makeCollideCommand},
        {"render", "Draws a pattern as PNG, SVG or animated GIF", makeRenderCommand},
        {"script", "Runs a Lua script written for Golly or for Lifeboat", makeScriptCommand},
        {"reverse", "Finds an earlier pattern that becomes this one", makeReverseCommand},
    };
    table.insert(table.begin() + 1, std::begin(quickCommands), std::end(quickCommands));
    setPatternReader(readPatternArgument);
    return runProgram(table, {arguments, arguments + count});
}

} // namespace lifeboat::cli
