#include "analysis/census.h"

#include "cli/support/console.h"
#include "cli/support/findings.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/progress_bar.h"
#include "cli/support/rule_option.h"
#include "library/plain_words.h"

namespace lifeboat::cli {
namespace {

std::string censusAsJson(const Census& census) {
    const bool settled = census.outcome == Census::Outcome::Settled;
    return Json::object({{"settles_at", settled ? Json(census.settlesAt) : Json()},
                         {"objects", objectsAsJson(census.objects)}})
        .line();
}

std::string censusAsText(const Census& census) {
    if (census.outcome == Census::Outcome::GrowsForEver)
        return "It never settles: a gun or a puffer keeps adding objects.\n";
    if (census.outcome == Census::Outcome::Unknown && census.generationsRun == 0)
        return "Unknown: it is too large to follow.\n";
    if (census.outcome == Census::Outcome::Unknown)
        return "Unknown: it was not shown to settle within " +
               withThousands(census.generationsRun) + " generations.\n";
    std::string text = (census.objects.empty() ? "Dies at generation " : "Settles at generation ") +
                       withThousands(census.settlesAt) + '\n';
    for (const Tally& tally : census.objects) {
        const QString line = QString::fromStdString(withThousands(tally.count)).rightJustified(7) +
                             "  " + PlainWords::nameOf(tally.species).leftJustified(25) + ' ' +
                             QString::fromStdString(tally.species.apgcode);
        text += line.toStdString();
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

class CensusCommand : public Command {
public:
    std::vector<Option> options() override {
        return {patternArgument(pattern_), rule_.option(), jsonFlag(json_)};
    }

    std::vector<std::string> examples() const override {
        return {"census lib:acorn", "census --json lib:r-pentomino"};
    }

    void run() override {
        PatternFile file = loadPattern(pattern_);
        rule_.applyTo(file);
        checkApgcode(pattern_, file, json_);
        const Snapshot& snapshot = file.snapshot;
        const Census census = takeCensus(snapshot, &ProgressBar("Running").progress());
        print(json_ ? censusAsJson(census) : censusAsText(census));
    }

private:
    std::string pattern_;
    RuleOption rule_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeCensusCommand() {
    return std::make_unique<CensusCommand>();
}

} // namespace lifeboat::cli
