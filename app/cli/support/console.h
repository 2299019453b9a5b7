#pragma once

#include "base/error.h"
#include "pattern/count.h"
#include "pattern/geometry.h"

#include <string>
#include <string_view>

namespace lifeboat::cli {

/// Nobody reads standard output any more; the program ends quietly.
class PipeClosed : public std::exception {};

/// Writes to standard output at once. Throws PipeClosed, or Error if the write fails.
void print(std::string_view text);

/// These write a line to standard error, made safe for a terminal.
void printWarning(std::string_view message);
void printError(const Error& error);

/// Text from a file, with whatever could steer a terminal spelled out like `\u001b`.
std::string terminalSafe(std::string_view text);

/// With spaces after it, up to the width and at least one.
std::string padded(std::string_view text, std::size_t width);

/// A line of a report for people, such as "Population  5"; empty if the value is.
std::string reportLine(std::string_view label, std::string_view value);

/// As in "3 wide, 4 high, from (0, 0)".
std::string describeBounds(const Rect& bounds);

} // namespace lifeboat::cli
