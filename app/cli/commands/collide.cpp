#include "analysis/identify.h"
#include "cli/findings/findings.h"
#include "cli/support/console.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/progress_bar.h"
#include "cli/support/rule_option.h"
#include "cli/support/signals.h"
#include "formats/apgcode.h"
#include "library/built_in_patterns.h"
#include "library/plain_words.h"
#include "search/collisions/sweep.h"

namespace lifeboat::cli {
namespace {

/// The code that a census gives the object, whichever phase or orientation an apgcode spells.
std::string codeOfSought(const std::string& name, const Rule& rule) {
    try {
        const Snapshot sought = looksLikeApgcode(name)
                                    ? readPattern(name).snapshot
                                    : loadBuiltIn(QString::fromStdString(name)).snapshot;
        const Identity found = identify({convertStates(sought.pattern, sought.rule, rule), rule});
        if (!found.repeats() || found.apgcode.empty())
            throw Error("it is not a still life, an oscillator or a spaceship in " +
                        rule.toString());
        if (found.objects.size() > 1 || (!found.objects.empty() && found.objects[0].count > 1))
            throw Error("a census counts it as " + PlainWords::listOf(found.objects).toStdString());
        return found.apgcode;
    } catch (const Error& error) {
        throw UsageError("--find " + name + ": " + error.cause());
    }
}

std::string rleOf(const Arrangement& example) {
    Snapshot world = example.world();
    world.pattern = world.pattern.translated(-world.pattern.bounds().topLeft());
    return writePattern(world, {.carriesRule = true});
}

std::string resultAsJson(const CollisionResult& result) {
    const bool settles = result.outcome == Census::Outcome::Settled;
    return Json::object({{"count", result.count},
                         {"settles_at", settles ? Json(result.settlesAt) : Json()},
                         {"rle", rleOf(result.example)},
                         {"objects", objectsAsJson(result.objects)},
                         {"unharmed", result.unharmed},
                         {"grows", result.outcome == Census::Outcome::GrowsForEver}})
        .line();
}

std::string resultAsText(const CollisionResult& result) {
    std::string text = withThousands(result.count) + (result.count == 1 ? " way " : " ways ");
    if (result.outcome == Census::Outcome::Settled) {
        text +=
            "to leave " +
            (result.objects.empty() ? "nothing" : PlainWords::listOf(result.objects).toStdString());
        if (result.unharmed > 0)
            text += ", " +
                    (result.unharmed < result.count ? withThousands(result.unharmed) + ' ' : "") +
                    "with the target unharmed";
        text += ". This one settles at generation " + withThousands(result.settlesAt) + ':';
    } else {
        text += result.outcome == Census::Outcome::GrowsForEver ? "to grow for ever, such as:"
                                                                : "not shown to settle, such as:";
    }
    // As a comment, so that a paragraph can be pasted as it stands.
    return "#C " + text + '\n' + rleOf(result.example) + '\n';
}

class CollideCommand : public Command {
    std::vector<Option> options() override {
        Option second = patternArgument(second_);
        second.names = "OTHER";
        second.help = "The pattern to turn and move, given in the same way";
        return {patternArgument(first_),
                second,
                {"--find", "NAME|APGCODE", "Only results that hold this object, or are `nothing`",
                 storeText(find_)},
                {"--unharmed", "", "Only results that can leave the target as it was",
                 storeFlag(unharmed_)},
                rule_.option(),
                limitOption(how_.budget),
                threadsOption(how_.threads),
                jsonFlag(json_)};
    }

    std::vector<std::string> examples() const override {
        return {"collide lib:glider lib:glider", "collide lib:block lib:glider --find nothing",
                "collide lib:eater-1 lib:glider --unharmed --json",
                "collide lib:glider lib:glider --find pond"};
    }

    void run() override {
        const Snapshot first = load(first_);
        const Snapshot second = load(second_);
        const Rule rule = first.rule.withoutMarks();
        if (second.rule.withoutMarks() != rule)
            printWarning("both run in the first pattern's rule, " + rule.toString() + ", not in " +
                         second.rule.toString() + "; --rule gives another");
        WantedResult wanted{.nothing = find_ == "nothing", .unharmed = unharmed_};
        if (!find_.empty() && !wanted.nothing)
            wanted.apgcode = codeOfSought(find_, rule);
        // A signal stops the sweep, and ends the program once its results so far are out.
        ProgressBar bar("Colliding");
        const SignalDelay untilPrinted(bar.progress());
        const Sweep sweep = sweepCollisions(first, second, bar.progress(), how_);
        bar.hide();
        show(sweep, wanted);
    }

    void show(const Sweep& sweep, const WantedResult& wanted) const {
        std::size_t shown = 0;
        for (const CollisionResult& result : sweep.results) {
            if (wanted.matches(result)) {
                print(json_ ? resultAsJson(result) : resultAsText(result));
                ++shown;
            }
        }
        if (!json_)
            print("Collisions: " + withThousands(sweep.done) +
                  ". Different results: " + withThousands(sweep.results.size()) +
                  (find_.empty() && !unharmed_ ? "" : ". As wanted: " + withThousands(shown)) +
                  ".\n");
        if (sweep.done < sweep.total)
            printWarning("interrupted after " + withThousands(sweep.done) + " of " +
                         withThousands(sweep.total) + " collisions");
    }

    Snapshot load(const std::string& argument) const {
        PatternFile file = loadPattern(argument);
        rule_.applyTo(file);
        if (!file.snapshot.topology.isPlane())
            printWarning("collisions run on the endless plane, not in the world of " + argument);
        return file.snapshot;
    }

    std::string first_;
    std::string second_;
    std::string find_;
    RuleOption rule_;
    SweepOptions how_;
    bool unharmed_ = false;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> makeCollideCommand() {
    return std::make_unique<CollideCommand>();
}

} // namespace lifeboat::cli
