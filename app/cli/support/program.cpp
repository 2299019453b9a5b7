#include "cli/support/program.h"

#include "cli/support/command_line.h"
#include "cli/support/console.h"
#include "cli/support/pattern_io.h"
#include "cli/support/signals.h"

#include <algorithm>

namespace lifeboat::cli {
namespace {

std::string helpFooter(std::span<const CommandEntry> commands, const CommandEntry& entry,
                       const Command& command) {
    std::string footer;
    if (entry.name.empty()) {
        footer += "Commands (each has its own --help):\n";
        for (const CommandEntry& other : commands.subspan(1))
            footer += "  " + padded(other.name, 24) + std::string(other.summary) + '\n';
        footer += '\n';
    }
    footer += "Examples:";
    for (const std::string& example : command.examples())
        footer += "\n  lifeboat-cli " + example;
    return footer;
}

void runCommand(std::span<const CommandEntry> commands, const CommandEntry& entry,
                const std::string& program, std::vector<std::string> arguments) {
    const std::unique_ptr<Command> command = entry.make();
    const std::string answer = parseCommandLine({program, std::string(entry.summary),
                                                 helpFooter(commands, entry, *command),
                                                 withRuleFileOptions(command->options())},
                                                std::move(arguments));
    if (answer.empty())
        command->run();
    else
        print(answer);
}

} // namespace

const CommandEntry* namedCommand(std::span<const CommandEntry> commands,
                                 std::span<char* const> arguments) {
    const auto named = std::ranges::find_if(commands, [&](const CommandEntry& entry) {
        return !arguments.empty() && !entry.name.empty() && arguments.front() == entry.name;
    });
    return named != commands.end() ? &*named : nullptr;
}

int runProgram(std::span<const CommandEntry> commands, std::span<char* const> arguments) {
    handleSignals();
    const CommandEntry* named = namedCommand(commands, arguments);
    const std::string program = named ? "lifeboat-cli " + std::string(named->name) : "lifeboat-cli";
    try {
        runCommand(commands, named ? *named : commands.front(), program,
                   {arguments.begin() + (named ? 1 : 0), arguments.end()});
        return 0;
    } catch (const PipeClosed&) {
        return 0;
    } catch (const FailureReported&) {
        return 1;
    } catch (const UsageError& error) {
        printError(error);
        printWarning("Try '" + program + " --help'.");
        return 2;
    } catch (const Error& error) {
        printError(error);
    } catch (const std::bad_alloc&) {
        printError(Error("out of memory"));
    } catch (const std::exception& error) {
        printError(Error(error.what()));
    }
    return 1;
}

} // namespace lifeboat::cli
