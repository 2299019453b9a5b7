#include "cli/findings/analysis_command.h"

#include "cli/findings/findings.h"
#include "cli/support/console.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"

namespace lifeboat::cli {

std::vector<Option> AnalysisCommand::options() {
    return {patternArguments(patterns_), rule_.option(), limitOption(budget_), jsonFlag(json_)};
}

void AnalysisCommand::run() {
    if (std::ranges::any_of(patterns_, &std::string::empty))
        throw UsageError("the pattern's name is empty");
    answerEach(patterns_, json_, [this](const std::string& pattern) { return answerFor(pattern); });
}

std::string AnalysisCommand::answerFor(const std::string& pattern) const {
    PatternFile file = loadPattern(pattern);
    rule_.applyTo(file);
    const std::string doubt = doubtOfApgcode(pattern, file);
    if (!json_)
        return doubt + (doubt.empty() ? "" : "\n") + asText(file.snapshot, budget_);
    if (!doubt.empty())
        printWarning(doubt);
    std::vector<Json::Member> members = asJson(file.snapshot, budget_);
    if (patterns_.size() > 1)
        members.emplace(members.begin(), "pattern", pattern);
    return Json::object(members).line();
}

} // namespace lifeboat::cli
