#include "cli/support/pattern_io.h"

#include "base/ascii.h"
#include "base/saving/atomic_save.h"
#include "cli/command.h"
#include "cli/support/console.h"
#include "cli/support/options.h"
#include "cli/support/progress_bar.h"
#include "cli/support/signals.h"
#include "formats/file_argument.h"
#include "formats/pattern_archive.h"

namespace lifeboat::cli {
namespace {

PatternReader patternReader = readFileArgument;

struct RuleFileOptions {
    RuleCatalog catalog = RuleCatalog::builtIn();
    bool appends = false;
};

RuleFileOptions& ruleFileOptions() {
    static RuleFileOptions chosen;
    return chosen;
}

void addRuleFolder(const std::string& folder) {
    if (std::error_code absent; !std::filesystem::is_directory(folder, absent))
        throw Error("there is no such folder", folder);
    ruleFileOptions().catalog = ruleCatalog().withFolder(folder);
}

PatternFile readArgument(const std::string& argument, const RuleCatalog& rules) {
    if (argument.empty())
        throw UsageError("the pattern's name is empty");
    ProgressBar bar("Reading");
    return patternReader(argument, &bar.progress(), rules);
}

} // namespace

std::vector<Option> withRuleFileOptions(std::vector<Option> options) {
    if (std::ranges::any_of(options, &Option::writesPattern))
        options.push_back({"--append-rule", "",
                           "Put the rule's table at the end of an RLE or a macrocell",
                           storeFlag(ruleFileOptions().appends)});
    // First, as options are set in this order and --rule needs the folders.
    if (std::ranges::any_of(options, [](const Option& option) {
            return option.names.starts_with("PATTERN") || option.names == "--rule";
        }))
        options.insert(options.begin(), {.names = "--rules",
                                         .value = "DIR",
                                         .help = "A folder to search first for rule files",
                                         .set = addRuleFolder,
                                         .repeats = true});
    return options;
}

const RuleCatalog& ruleCatalog() {
    return ruleFileOptions().catalog;
}

void setPatternReader(PatternReader reader) {
    patternReader = reader;
}

PatternFile loadPattern(const std::string& argument, const RuleCatalog& rules) {
    try {
        PatternFile file = readArgument(argument, rules);
        for (const std::string& warning : file.warnings)
            printWarning(warning);
        return file;
    } catch (const SeveralPatterns& several) {
        for (const std::string& path : several.paths())
            printWarning(several.file() + '/' + path);
        throw Error(several.cause() + "; name one of those above", several.file());
    }
}

void answerEach(const std::vector<std::string>& arguments, bool json,
                const std::function<std::string(const std::string&)>& answerFor) {
    bool failed = false;
    for (const std::string& argument : arguments) {
        std::string answer;
        try {
            answer = answerFor(argument);
        } catch (const Error& error) {
            printError(error);
            failed = true;
            continue;
        }
        print(json || arguments.size() == 1 ? answer
                                            : reportLine("File", argument) + answer + '\n');
    }
    if (failed)
        throw FailureReported();
}

std::string outputExtensions() {
    std::vector<SaveChoice> plain = saveChoices();
    std::erase_if(plain, [](const SaveChoice& choice) { return choice.gzipped; });
    std::string list;
    for (const SaveChoice& choice : plain)
        list += (list.empty() ? "" : &choice == &plain.back() ? " or " : ", ") + choice.extension;
    return list;
}

FileType outputType(const std::string& name) {
    const auto type = name == "-" ? FileType{} : fileTypeForName(name);
    if (!type)
        throw UsageError(quotedText(name) + " names no format: end it in " + outputExtensions() +
                         ", with or without .gz");
    return *type;
}

void savePattern(const std::string& name, const Snapshot& snapshot, Metadata metadata) {
    metadata.carriesRule |= ruleFileOptions().appends;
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
