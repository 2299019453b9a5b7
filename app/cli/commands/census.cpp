#include "analysis/census.h"

#include "cli/findings/analysis_command.h"
#include "cli/findings/findings.h"
#include "cli/support/progress_bar.h"
#include "library/plain_words.h"

namespace lifeboat::cli {
namespace {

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

class CensusCommand : public AnalysisCommand {
    std::vector<std::string> examples() const override {
        return {"census lib:acorn", "census --json lib:r-pentomino", "census --limit 1e6 *.rle"};
    }

    std::vector<Json::Member> asJson(const Snapshot& world, const Budget& budget) const override {
        const Census census = takeCensus(world, &ProgressBar("Running").progress(), budget);
        const bool settled = census.outcome == Census::Outcome::Settled;
        return {{"settles_at", settled ? Json(census.settlesAt) : Json()},
                {"objects", objectsAsJson(census.objects)}};
    }

    std::string asText(const Snapshot& world, const Budget& budget) const override {
        return censusAsText(takeCensus(world, &ProgressBar("Running").progress(), budget));
    }
};

} // namespace

std::unique_ptr<Command> makeCensusCommand() {
    return std::make_unique<CensusCommand>();
}

} // namespace lifeboat::cli
