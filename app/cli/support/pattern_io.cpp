#include "cli/support/pattern_io.h"

#include "base/ascii.h"
#include "base/saving/atomic_save.h"
#include "cli/command.h"
#include "cli/support/console.h"
#include "cli/support/progress_bar.h"
#include "cli/support/signals.h"
#include "library/pattern_argument.h"

namespace lifeboat::cli {
namespace {

PatternFile readArgument(const std::string& argument) {
    if (argument.empty())
        throw UsageError("the pattern's name is empty");
    ProgressBar bar("Reading");
    return readPatternArgument(argument, &bar.progress());
}

} // namespace

PatternFile loadPattern(const std::string& argument) {
    PatternFile file = readArgument(argument);
    for (const std::string& warning : file.warnings)
        printWarning(warning);
    return file;
}

FileType outputType(const std::string& name) {
    const auto type = name == "-" ? FileType{} : fileTypeForName(name);
    if (!type)
        throw UsageError(
            quotedText(name) +
            " names no format: end it in .rle, .cells, .lif or .mc, with or without .gz");
    return *type;
}

void savePattern(const std::string& name, const Snapshot& snapshot, const Metadata& metadata) {
    const FileType type = outputType(name);
    for (const std::string& loss : formatLosses(snapshot, type.format))
        printWarning(Error("this format cannot hold " + loss, name).what());
    for (const std::string& warning : gollyWarnings(snapshot, type.format))
        printWarning(Error(warning, name == "-" ? "standard output" : name).what());
    if (name == "-") {
        const std::string bytes =
            writePattern(snapshot, metadata, type, &ProgressBar("Writing").progress());
        return print(bytes);
    }
    ProgressBar bar("Writing");
    const SignalDelay untilStopped(bar.progress());
    savePatternFile(name, snapshot, metadata, type, &bar.progress());
}

void saveBytes(const std::string& name, std::string_view bytes) {
    if (name == "-")
        return print(bytes);
    Progress progress;
    const SignalDelay untilStopped(progress);
    saveAtomically(std::filesystem::path(name), bytes, {.progress = &progress});
}

} // namespace lifeboat::cli
