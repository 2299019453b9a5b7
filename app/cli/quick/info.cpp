#include "cli/quick/quick_commands.h"
#include "cli/support/console.h"
#include "cli/support/json.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/state_report.h"

namespace lifeboat::cli {
namespace {

std::string infoAsJson(const PatternFile& file) {
    const Snapshot& snapshot = file.snapshot;
    const Metadata& metadata = file.metadata;
    const StateReport cells(snapshot);
    return Json::object(
               {{"name", metadata.name},
                {"author", metadata.author},
                {"comments", Json::array({metadata.comments.begin(), metadata.comments.end()})},
                {"format", formatId(file.format)},
                {"rule", RuleAndWorld{snapshot.rule, snapshot.topology}.toString()},
                {"generation", snapshot.generation},
                {"population", snapshot.pattern.population()},
                {"bounds", snapshot.pattern.bounds()},
                {"alive", cells.alive()},
                {"states", cells.states()}})
        .line();
}

std::string infoAsText(const PatternFile& file) {
    const Metadata& metadata = file.metadata;
    std::string text = reportLine("Name", metadata.name) + reportLine("Author", metadata.author) +
                       reportLine("Format", formatId(file.format)) + worldAsText(file.snapshot);
    for (const std::string& comment : metadata.comments)
        text += reportLine(&comment == metadata.comments.data() ? "Comments" : "",
                           comment.empty() ? " " : comment);
    return text;
}

class InfoCommand : public Command {
public:
    std::vector<Option> options() override {
        return {patternArguments(patterns_), jsonFlag(json_)};
    }

    std::vector<std::string> examples() const override {
        return {"info lib:acorn", "info --json *.rle", "info xq4_153"};
    }

    void run() override {
        answerEach(patterns_, json_, [this](const std::string& pattern) {
            const PatternFile file = loadPattern(pattern);
            return json_ ? infoAsJson(file) : infoAsText(file);
        });
    }

private:
    std::vector<std::string> patterns_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeInfoCommand() {
    return std::make_unique<InfoCommand>();
}

} // namespace lifeboat::cli
