#include "cli/support/options.h"

#include "analysis/inquiry/work_meter.h"
#include "base/ascii.h"
#include "cli/support/pattern_io.h"
#include "engines/engine.h"

#include <charconv>

namespace lifeboat::cli {
namespace {

std::int64_t countWithin(const std::string& text, std::int64_t least, std::int64_t most) {
    const std::int64_t count = parseCount(text);
    if (count < least || count > most)
        throw Error("expected a number from " + withThousands(least) + " to " +
                    withThousands(most));
    return count;
}

} // namespace

Setter storeText(std::string& target) {
    return [&target](const std::string& text) { target = text; };
}

Setter storeFlag(bool& target) {
    return [&target](const std::string& text) { target = text == "true"; };
}

Setter storeCount(std::int64_t& target, std::int64_t least, std::int64_t most) {
    return [&target, least, most](const std::string& text) {
        target = countWithin(text, least, most);
    };
}

Setter storeSeconds(double& target, double most) {
    return [&target, most](const std::string& text) {
        const char* const end = text.data() + text.size();
        double seconds = 0;
        if (std::from_chars(text.data(), end, seconds).ptr != end || !(seconds > 0))
            throw Error("expected a number of seconds above 0, as in 60 or 0.5, not " +
                        quotedText(text));
        if (seconds > most)
            throw Error("expected at most " + std::to_string(static_cast<std::int64_t>(most)) +
                        " seconds");
        target = seconds;
    };
}

Point parseRowsByColumns(const std::string& text, const std::string& form) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos || cross == 0 || cross + 1 == text.size())
        throw Error("expected " + form + ", as in 20x30, not " + quotedText(text));
    const Point point{parseCount(text.substr(cross + 1)), parseCount(text.substr(0, cross))};
    if (point.x < 1 || point.y < 1)
        throw Error("both numbers of " + form + " must be at least 1");
    return point;
}

Option patternArgument(std::string& target) {
    return required({"PATTERN", "",
                     "A file, ZIP/PATH, - for standard input, lib:NAME, or an apgcode",
                     storeText(target)});
}

Option optionalPatternArgument(std::string& target) {
    Option pattern = patternArgument(target);
    pattern.required = false;
    return pattern;
}

Option patternArguments(std::vector<std::string>& target) {
    std::string unused;
    Option patterns = patternArgument(unused);
    patterns.repeats = true;
    patterns.set = [&target](const std::string& name) { target.push_back(name); };
    return patterns;
}

Option jsonFlag(bool& target) {
    return {"--json", "", "Print JSON, one object a line", storeFlag(target)};
}

Option threadsOption(int& target) {
    return {"--threads", "N", "How many threads to use; by default one a core",
            [&target](const std::string& text) {
                target = static_cast<int>(countWithin(text, 1, 1024));
            }};
}

Option limitOption(Budget& target) {
    return {"--limit", "N", "Generations to try for each, however long they take",
            [&target](const std::string& text) {
                target = {.generations = countWithin(text, 1, INT64_MAX),
                          .work = WorkMeter::unlimited};
            }};
}

Option engineOption(std::string& target) {
    std::string names;
    for (const std::string_view name : engineNames())
        names.append(names.empty() ? "" : ", ").append(name);
    return {"--engine", "E", names, [&target, names](const std::string& name) {
                if (std::ranges::find(engineNames(), name) == engineNames().end())
                    throw Error("there is no engine " + quotedText(name) + "; choose from " +
                                names);
                target = name;
            }};
}

Option outputOption(std::string& target) {
    return {.names = "-o,--output",
            .value = "OUT",
            .help = "A " + outputExtensions() + " file, perhaps .gz; - prints RLE",
            .set =
                [&target](const std::string& name) {
                    outputType(name);
                    target = name;
                },
            .writesPattern = true};
}

void checkOutputsDiffer(bool json, const std::string& output) {
    if (json && output == "-")
        throw UsageError("--json and -o - cannot share standard output");
}

} // namespace lifeboat::cli
