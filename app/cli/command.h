#pragma once

#include "base/error.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lifeboat::cli {

/// Wrong usage, which exits with status 2. Any other Error exits with 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Exits with status 1 and no further message, for a command that has reported its failures.
class FailureReported : public std::exception {};

/// Takes an option's text; a flag's is "true" or "false". An Error that it throws counts as wrong
/// usage.
using Setter = std::function<void(const std::string&)>;

/// One option or argument of a command.
struct Option {
    std::string names; ///< Such as "-g,--generations"; without dashes, a positional argument.
    std::string value; ///< What the help calls its value, such as "N". A flag has none.
    std::string help;
    Setter set;
    bool required = false;
    bool repeats = false;
    bool writesPattern = false; ///< Its command then takes `--append-rule` too.
};

/// One use of the program. It runs on the main thread.
class Command {
public:
    virtual ~Command() = default;
    /// Their setters point into this object.
    virtual std::vector<Option> options() = 0;
    /// Whole command lines for the help, less the program's name.
    virtual std::vector<std::string> examples() const = 0;
    /// Throws Error and UsageError.
    virtual void run() = 0;
};

struct CommandEntry {
    std::string_view name; ///< Empty for the one that runs when no command is named.
    std::string_view summary;
    std::unique_ptr<Command> (*make)();
};

} // namespace lifeboat::cli
