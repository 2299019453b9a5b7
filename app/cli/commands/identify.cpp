#include "analysis/identify.h"

#include "cli/support/console.h"
#include "cli/support/findings.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/progress_bar.h"
#include "cli/support/rule_option.h"
#include "library/plain_words.h"

namespace lifeboat::cli {
namespace {

std::string identityAsJson(const Identity& identity, const QString& name) {
    using enum Identity::Kind;
    constexpr std::array kinds{"still-life", "oscillator", "spaceship", "gun",
                               "puffer",     "settles",    "dies",      "unknown"};
    std::vector<Json::Member> members{{"kind", kinds[static_cast<std::size_t>(identity.kind)]}};
    if (identity.period > 0) {
        members.insert(
            members.end(),
            {{"period", identity.period}, {"dx", identity.shift.x}, {"dy", identity.shift.y}});
    }
    if (identity.shift != Point{})
        members.emplace_back("speed", identity.speed);
    if (identity.kind == Settles || identity.kind == Dies)
        members.emplace_back("settles_at", identity.settlesAt);
    members.emplace_back("apgcode", textOrNull(identity.apgcode));
    members.emplace_back("name", textOrNull(name.toStdString()));
    if (identity.population) {
        members.emplace_back("min_population", identity.population->least);
        members.emplace_back("max_population", identity.population->most);
    }
    if (identity.heat)
        members.emplace_back("heat", *identity.heat);
    members.emplace_back("objects", objectsAsJson(identity.objects));
    return Json::object(members).line();
}

std::string identityAsText(const Identity& identity, const QString& name) {
    std::string text =
        (PlainWords::headline(identity, name) + '\n' + PlainWords::behaviour(identity) + '\n')
            .toStdString();
    if (const auto& range = identity.population) {
        text +=
            reportLine("Population",
                       withThousands(range->least) +
                           (range->most > range->least ? " to " + withThousands(range->most) : ""));
    }
    if (identity.heat)
        text += reportLine("Heat", QString::number(*identity.heat, 'f', 1).toStdString());
    return text + reportLine("apgcode", identity.apgcode);
}

class IdentifyCommand : public Command {
public:
    std::vector<Option> options() override {
        return {patternArgument(pattern_), rule_.option(), jsonFlag(json_)};
    }

    std::vector<std::string> examples() const override {
        return {"identify lib:gosper-glider-gun", "identify --json xq4_153",
                "identify xq1_69 --rule Seeds"};
    }

    void run() override {
        PatternFile file = loadPattern(pattern_);
        rule_.applyTo(file);
        checkApgcode(pattern_, file, json_);
        const Snapshot& snapshot = file.snapshot;
        const Identity identity = identify(snapshot, &ProgressBar("Running").progress());
        const QString name = PlainWords::libraryName(identity, snapshot);
        print(json_ ? identityAsJson(identity, name) : identityAsText(identity, name));
    }

private:
    std::string pattern_;
    RuleOption rule_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeIdentifyCommand() {
    return std::make_unique<IdentifyCommand>();
}

} // namespace lifeboat::cli
