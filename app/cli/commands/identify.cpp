#include "analysis/figures.h"
#include "cli/findings/analysis_command.h"
#include "cli/findings/findings.h"
#include "cli/support/console.h"
#include "cli/support/progress_bar.h"
#include "library/plain_words.h"

namespace lifeboat::cli {
namespace {

struct Identified {
    Identity identity;
    QString name;
    std::optional<Figures> figures;
};

Identified identified(const Snapshot& world, const Budget& budget) {
    ProgressBar bar("Running");
    const Identity identity = identify(world, &bar.progress(), budget);
    return {identity, PlainWords::libraryName(identity, world),
            measureFigures(world, identity, &bar.progress(), budget)};
}

std::string growthWord(const Identity& identity) {
    return !identity.growth ? "" : identity.growth == Growth::Linear ? "linear" : "quadratic";
}

std::vector<Json::Member> figuresAsJson(const std::optional<Figures>& measured) {
    const auto [mod, parts, width, height, rules] = measured.value_or(Figures());
    return {{"mod", mod ? Json(*mod) : Json()},
            {"rotor", parts ? Json(parts->rotor.population()) : Json()},
            {"stator", parts ? Json(parts->stator.population()) : Json()},
            {"volatility", parts ? Json(parts->volatility()) : Json()},
            {"width", measured ? Json(width) : Json()},
            {"height", measured ? Json(height) : Json()},
            {"min_rule", rules ? Json(rules->least) : Json()},
            {"max_rule", rules ? Json(rules->most) : Json()}};
}

std::string figuresAsText(const Figures& figures, Generation period) {
    std::string text;
    if (figures.mod && period > 1)
        text += reportLine("Mod", withThousands(*figures.mod));
    if (const auto& parts = figures.parts; parts && period > 1) {
        text +=
            reportLine("Rotor", withThousands(parts->rotor.population())) +
            reportLine("Stator", withThousands(parts->stator.population())) +
            reportLine("Volatility", QString::number(parts->volatility(), 'f', 2).toStdString());
    }
    text += reportLine("Box", withThousands(figures.width) + " wide, " +
                                  withThousands(figures.height) + " high");
    if (const auto& rules = figures.rules)
        text += reportLine("Min rule", rules->least) + reportLine("Max rule", rules->most);
    return text;
}

std::vector<Json::Member> identityAsJson(const Identified& found) {
    const auto& [identity, name, figures] = found;
    using enum Identity::Kind;
    std::vector<Json::Member> members{{"kind", kindId(identity.kind)}};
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
    std::ranges::copy(figuresAsJson(figures), std::back_inserter(members));
    members.emplace_back("growth", textOrNull(growthWord(identity)));
    members.emplace_back("objects", objectsAsJson(identity.objects));
    return members;
}

std::string identityAsText(const Identified& found) {
    const auto& [identity, name, figures] = found;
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
    return text + reportLine("apgcode", identity.apgcode) +
           (figures ? figuresAsText(*figures, identity.period) : "") +
           reportLine("Growth", growthWord(identity));
}

class IdentifyCommand : public AnalysisCommand {
    std::vector<std::string> examples() const override {
        return {"identify lib:gosper-glider-gun", "identify --json xq4_153",
                "identify xq1_69 --rule Seeds", "identify --json --limit 5000 *.rle"};
    }

    std::vector<Json::Member> asJson(const Snapshot& world, const Budget& budget) const override {
        return identityAsJson(identified(world, budget));
    }

    std::string asText(const Snapshot& world, const Budget& budget) const override {
        return identityAsText(identified(world, budget));
    }
};

} // namespace

std::unique_ptr<Command> makeIdentifyCommand() {
    return std::make_unique<IdentifyCommand>();
}

} // namespace lifeboat::cli
