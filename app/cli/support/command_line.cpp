// CLI11 is slow to compile, so this file alone includes it.

#include "cli/support/command_line.h"

#include "base/ascii.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace lifeboat::cli {
namespace {

/// Shows an option as `-g,--generations N`, without the parser's own notes.
class PlainFormatter : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override { // NOLINT(*-naming)
        return option->get_type_name().empty() ? "" : ' ' + option->get_type_name();
    }
};

bool isFlag(const Option& option) {
    return option.names.starts_with('-') && option.value.empty();
}

/// Reads what follows the `=` of a flag, such as "no", "off" or "1".
std::string truthOf(const std::string& text) {
    bool isOn = false;
    if (!CLI::detail::lexical_cast(text, isOn))
        throw Error("expected yes or no, not " + quotedText(text));
    return isOn ? "true" : "false";
}

CLI::Option* declareOption(CLI::App& app, const Option& option) {
    const bool positional = !option.names.starts_with('-');
    if (isFlag(option))
        return app.add_flag(option.names, option.help);
    CLI::Option* declared = app.add_option(option.names, CLI::callback_t(), option.help);
    declared->type_name(positional ? "" : option.value)->required(option.required);
    if (option.repeats && positional)
        declared->expected(1, -1)->allow_extra_args();
    if (option.repeats)
        declared->take_all();
    return declared;
}

} // namespace

std::string parseCommandLine(const CommandLine& line, std::vector<std::string> arguments) {
    CLI::App app(line.summary, line.program);
    app.formatter(std::make_shared<PlainFormatter>());
    app.get_formatter()->column_width(26);
    app.get_formatter()->label("Positionals", "Arguments");
    app.footer(line.footer);
    app.set_help_flag("-h,--help", "Show this help")->disable_flag_override();
    app.set_version_flag("--version", "lifeboat-cli " LIFEBOAT_VERSION, "Show the version")
        ->disable_flag_override();

    // The parser reads an argument such as [a,b] as a list, which would spoil a file's name.
    constexpr char guard = '\1';
    for (std::string& argument : arguments) {
        if (argument.starts_with('['))
            argument.insert(0, 1, guard);
    }
    std::vector<CLI::Option*> declared;
    declared.reserve(line.options.size());
    for (const Option& option : line.options)
        declared.push_back(declareOption(app, option));
    std::reverse(arguments.begin(), arguments.end());
    try {
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return app.help();
    } catch (const CLI::CallForVersion& version) {
        return version.what() + std::string("\n");
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }

    for (std::size_t i = 0; i < declared.size(); ++i) {
        try {
            for (const std::string& value : declared[i]->results()) {
                const std::string text = value.substr(value.starts_with(guard) ? 1 : 0);
                line.options[i].set(isFlag(line.options[i]) ? truthOf(text) : text);
            }
        } catch (const Error& error) {
            throw UsageError(declared[i]->get_name() + ": " + error.what());
        }
    }
    return {};
}

} // namespace lifeboat::cli
