#pragma once

#include "formats/pattern_file.h"

namespace lifeboat::cli {

/// Reads a PATTERN argument, with a progress bar, and prints its warnings. Throws Error.
PatternFile loadPattern(const std::string& argument);

/// The type that an output's name asks for. Throws UsageError if it names none.
FileType outputType(const std::string& name);

/// Warns of whatever the format cannot hold, then writes; `-` is standard output.
void savePattern(const std::string& name, const Snapshot& snapshot, const Metadata& metadata);

/// Replaces a file whole or not at all; `-` is standard output.
void saveBytes(const std::string& name, std::string_view bytes);

} // namespace lifeboat::cli
