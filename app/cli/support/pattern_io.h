#pragma once

#include "cli/command.h"
#include "formats/pattern_file.h"

namespace lifeboat::cli {

/// A command's options, with `--rules` if it reads a pattern or a rule, and `--append-rule` if it
/// writes a pattern. Both hold for the whole run of the program.
std::vector<Option> withRuleFileOptions(std::vector<Option> options);
/// The built-in rules, with the folders that `--rules` has named.
const RuleCatalog& ruleCatalog();

using PatternReader = PatternFile (*)(const std::string& argument, Progress*, const RuleCatalog&);
/// Until it is called, loadPattern knows no built-in patterns.
void setPatternReader(PatternReader reader);

/// Reads a PATTERN argument, with a progress bar, and prints its warnings. Throws Error.
PatternFile loadPattern(const std::string& argument, const RuleCatalog& rules = ruleCatalog());

/// Prints the answer for each argument, under its name if there are several and it is not JSON. One
/// that fails does not stop the others; FailureReported is thrown at the end.
void answerEach(const std::vector<std::string>& arguments, bool json,
                const std::function<std::string(const std::string&)>& answerFor);

/// Those of the formats that can be written, as in ".rle, .cells or .mc".
std::string outputExtensions();
/// The type that an output's name asks for. Throws UsageError if it names none.
FileType outputType(const std::string& name);

/// Warns of whatever the format cannot hold, then writes; `-` is standard output.
void savePattern(const std::string& name, const Snapshot& snapshot, Metadata metadata);

/// Replaces a file whole or not at all; `-` is standard output.
void saveBytes(const std::string& name, std::string_view bytes);

} // namespace lifeboat::cli
