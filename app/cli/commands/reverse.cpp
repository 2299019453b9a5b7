#include "cli/support/console.h"
#include "cli/support/json.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/progress_bar.h"
#include "cli/support/rule_option.h"
#include "search/reverse/ancestry_words.h"

namespace lifeboat::cli {
namespace {

class ReverseCommand : public Command {
public:
    std::vector<Option> options() override {
        return {
            patternArgument(pattern_),
            {"-g,--generations", "N", "How far to go back, up to 100; 1 by default",
             storeCount(generations_, 1, AncestryRequest::mostGenerations)},
            {"--seconds", "S", "The time limit; 60 by default", storeSeconds(seconds_)},
            rule_.option(),
            outputOption(output_),
            jsonFlag(json_),
        };
    }

    std::vector<std::string> examples() const override {
        return {"reverse lib:gosper-glider-gun -o parent.rle",
                "reverse lib:pulsar -g 3 --seconds 20 --json"};
    }

    void run() override {
        checkOutputsDiffer(json_, output_);
        PatternFile file = loadPattern(pattern_);
        rule_.applyTo(file);
        const Ancestry past = findAncestry(file.snapshot,
                                           {.generations = static_cast<int>(generations_),
                                            .timeLimit = std::chrono::duration<double>(seconds_)},
                                           ProgressBar("Searching").progress());
        const bool found = past.ending == Ancestry::Ending::Found;
        if (found && !output_.empty())
            savePattern(output_, past.ancestors.back(), metadataAfter(file.metadata));
        if (json_)
            print(asJson(past).line());
        else if (output_ != "-")
            print(asText(past) + '\n');
        else if (!found)
            printWarning(asText(past));
    }

private:
    Metadata metadataAfter(const Metadata& target) const {
        return {.comments = {"Becomes " + (target.name.empty() ? "its target" : target.name) +
                             " in " + generationsInWords(generations_) + '.'},
                .carriesRule = target.carriesRule};
    }

    Json asJson(const Ancestry& past) const {
        const bool found = past.ending == Ancestry::Ending::Found;
        const bool proved = past.ending == Ancestry::Ending::GardenOfEden;
        return Json::object(
            {{"result", found ? "found" : (proved ? "garden-of-eden" : "unknown")},
             {"generations", generations_},
             {"population", found ? Json(past.ancestors.back().pattern.population()) : Json()},
             {"reached", past.ancestors.size()}});
    }

    std::string asText(const Ancestry& past) const {
        if (past.ending == Ancestry::Ending::Found)
            return "Found a pattern " + generationsInWords(generations_) + " back, of population " +
                   toDecimal(past.ancestors.back().pattern.population()) + '.';
        return shortfallInWords(past);
    }

    std::string pattern_;
    std::string output_;
    RuleOption rule_;
    std::int64_t generations_ = 1;
    double seconds_ = 60;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeReverseCommand() {
    return std::make_unique<ReverseCommand>();
}

} // namespace lifeboat::cli
