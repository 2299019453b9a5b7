#include "base/ascii.h"
#include "cli/quick/quick_commands.h"
#include "cli/support/console.h"
#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/simulation.h"
#include "rules/turning.h"

namespace lifeboat::cli {
namespace {

std::int64_t parseSignedCount(std::string_view text) {
    return skipPrefix(text, "-") ? -parseCount(text) : parseCount(text);
}

Point parseOffset(const std::string& text) {
    if (std::ranges::count(text, ',') != 1)
        throw Error("expected DX,DY, as in 10,-3, not " + quotedText(text));
    const std::size_t comma = text.find(',');
    return {parseSignedCount(text.substr(0, comma)), parseSignedCount(text.substr(comma + 1))};
}

Orientation parseFlip(const std::string& text) {
    if (text != "x" && text != "y")
        throw Error("expected x or y, not " + quotedText(text));
    return text == "x" ? Orientation::leftRight() : Orientation::topBottom();
}

class ConvertCommand : public Command {
public:
    std::vector<Option> options() override {
        Option output = required(outputOption(output_));
        output.names = "OUT";
        return {patternArgument(pattern_),
                output,
                {"--turn", "DEGREES", "Turn clockwise, in steps of 90, or of 60 on hexagons",
                 [this](const std::string& text) { degrees_ = parseSignedCount(text); }},
                {"--flip", "x|y", "Then flip left to right (x), or top to bottom (y)",
                 [this](const std::string& text) { flip_ = parseFlip(text); }},
                {"--shift", "DX,DY", "Then move right by DX cells, and down by DY",
                 [this](const std::string& text) { shift_ = parseOffset(text); }}};
    }

    std::vector<std::string> examples() const override {
        return {"convert lib:acorn acorn.cells", "convert acorn.cells acorn.mc.gz",
                "convert xq4_153 -", "convert lib:glider - --turn 90 --flip x --shift 10,-3"};
    }

    void run() override {
        PatternFile file = loadPattern(pattern_);
        Snapshot& world = file.snapshot;
        world.pattern = turnedInPlace(world).translated(shift_);
        file.metadata.scriptCorner = file.metadata.scriptCorner + shift_;
        cutToWorld(world);
        savePattern(output_, world, file.metadata);
    }

private:
    Isometry isometryOn(Lattice lattice) const {
        const int step = lattice == Lattice::Square ? 90 : 60;
        if (degrees_ % step != 0)
            throw UsageError("--turn: these cells turn in steps of " + std::to_string(step) +
                             " degrees");
        Isometry turn;
        for (std::int64_t left = (degrees_ % 360 + 360) % 360; left > 0; left -= step)
            turn = followedBy(turn, asPictured(Orientation::clockwise(), lattice));
        return followedBy(turn, asPictured(flip_, lattice));
    }

    Pattern turnedInPlace(const Snapshot& world) const {
        const Isometry turn = isometryOn(world.rule.neighbourhood().lattice());
        if (std::ranges::count(world.rule.symmetries(), turn) == 0)
            printWarning("the rule is not known to be the same in this orientation, so the pattern "
                         "may run differently");
        const Rect before = world.pattern.bounds();
        const Pattern cells = turned(world.pattern, turn, before.centre());
        // About its middle, it is likeliest to stay inside a bounded world.
        return cells.translated(world.topology.isPlane()
                                    ? before.topLeft() - cells.bounds().topLeft()
                                    : before.centre() - cells.bounds().centre());
    }

    std::string pattern_;
    std::string output_;
    std::int64_t degrees_ = 0;
    Orientation flip_;
    Point shift_;
};

} // namespace

std::unique_ptr<Command> makeConvertCommand() {
    return std::make_unique<ConvertCommand>();
}

} // namespace lifeboat::cli
