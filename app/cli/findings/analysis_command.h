#pragma once

#include "analysis/species.h"
#include "cli/support/json.h"
#include "cli/support/rule_option.h"

namespace lifeboat::cli {

/// A command that runs each of its patterns, within a budget, and says what it found.
class AnalysisCommand : public Command {
public:
    std::vector<Option> options() override;
    void run() override;

protected:
    virtual std::vector<Json::Member> asJson(const Snapshot& world, const Budget& budget) const = 0;
    virtual std::string asText(const Snapshot& world, const Budget& budget) const = 0;

private:
    std::string answerFor(const std::string& pattern) const;

    std::vector<std::string> patterns_;
    RuleOption rule_;
    Budget budget_;
    bool json_ = false;
};

} // namespace lifeboat::cli
