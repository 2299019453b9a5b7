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

std::string encodeFor(const std::string& name, const Snapshot& snapshot, const Metadata& metadata) {
    const FileType type = outputType(name);
    for (const std::string& loss : formatLosses(snapshot, type.format))
        printWarning(Error("this format cannot hold " + loss, name).what());
    ProgressBar bar("Writing");
    try {
        return writePattern(snapshot, metadata, type, &bar.progress());
    } catch (const Error& error) {
        throw Error(error.cause(), name == "-" ? "" : name);
    }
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
    saveBytes(name, encodeFor(name, snapshot, metadata));
}

void saveBytes(const std::string& name, std::string_view bytes) {
    if (name == "-") {
        print(bytes);
        return;
    }
    if (QString::fromStdString(name).toStdString() != name)
        throw Error("cannot write: the name is not valid UTF-8", name);
    const SignalDelay untilSaved;
    saveAtomically(QString::fromStdString(name), bytes);
}

} // namespace lifeboat::cli
