#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/progress_bar.h"
#include "cli/support/rule_option.h"
#include "engines/engine.h"
#include "picture/export/picture_request.h"
#include "picture/painter/cell_painter.h"

namespace lifeboat::cli {
namespace {

Theme themeNamed(const std::string& name) {
    for (const auto& [prefix, style] : {std::pair<std::string, CanvasStyle>("", CanvasStyle::Plain),
                                        {"age-", CanvasStyle::Age},
                                        {"changes-", CanvasStyle::Changes},
                                        {"contrast-", CanvasStyle::HighContrast}})
        if (name == prefix + "dark" || name == prefix + "light")
            return Theme::make(style, name.ends_with("dark"));
    throw Error("a theme is dark or light, alone or after age-, changes- or contrast-");
}

class RenderCommand : public Command {
public:
    std::vector<Option> options() override {
        return {
            patternArgument(pattern_),
            required({"-o,--output", "OUT", "The picture: a .png, .svg or .gif file",
                      [this](const std::string& name) { setOutput(name); }}),
            {"-g,--generations", "N", "Advance this far first", storeCount(generations_)},
            rule_.option(),
            {"--cell-size", "PX", "Pixels a cell, or 1/2, 1/4 and so on; by default up to 16",
             [this](const std::string& text) { picture_.cellSize = CellSize::parse(text); }},
            {"--frames", "N", "Generations in a GIF; by default one period",
             storeCount(frames_, 1, Storyboard::mostFrames)},
            {"--fps", "N", "Frames a second in a GIF; by default 10",
             storeCount(framesPerSecond_, 1, PictureStyle::mostFramesPerSecond)},
            {"--hold", "S", "Seconds more for a GIF's last frame, up to 600",
             storeSeconds(picture_.style.holdSeconds, PictureStyle::longestHold)},
            {"--theme", "NAME",
             "dark (the default) or light, alone or after age-, changes- or contrast-",
             [this](const std::string& name) { picture_.style.theme = themeNamed(name); }},
            {"--no-grid", "", "Leave out the lines between cells", storeFlag(noGrid_)},
        };
    }

    std::vector<std::string> examples() const override {
        return {"render lib:gosper-glider-gun -o gun.gif", "render lib:acorn -g 500 -o acorn.png",
                "render xq4_153 -o glider.svg --theme light --cell-size 32"};
    }

    void run() override {
        if (frames_ > 1 && picture_.style.format != PictureFormat::Gif)
            throw UsageError("--frames needs an output that ends in .gif");
        picture_.style.gridLines = !noGrid_;
        picture_.style.framesPerSecond = static_cast<int>(framesPerSecond_);
        if (frames_ > 0)
            picture_.frames = static_cast<int>(frames_);
        PatternFile file = loadPattern(pattern_);
        rule_.applyTo(file);
        // The painter watches the last generations again, if it colours cells by their age.
        const bool showsAges = CellPainter::showsAges(picture_.style.theme, file.snapshot.rule, 0);
        const Generation watched = showsAges ? std::min(generations_, CellAges::memory) : 0;
        const Snapshot earlier = after(file.snapshot, generations_ - watched);
        const Snapshot shown = after(earlier, watched);
        Storyboard board = picture_.plan(shown, ProgressBar("Studying").progress());
        board.earlier = earlier;
        const std::string bytes = renderPicture(board, picture_.styleFor(board), file.metadata,
                                                ProgressBar("Drawing").progress());
        saveBytes(output_, bytes);
    }

private:
    static Snapshot after(const Snapshot& world, Generation count) {
        return count > 0 ? advanced(world, count, &ProgressBar("Running").progress()) : world;
    }

    void setOutput(const std::string& name) {
        picture_.setFormatFor(name);
        output_ = name;
    }

    std::string pattern_;
    std::string output_;
    RuleOption rule_;
    Generation generations_ = 0;
    std::int64_t frames_ = 0;
    std::int64_t framesPerSecond_ = PictureStyle().framesPerSecond;
    bool noGrid_ = false;
    PictureRequest picture_;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace lifeboat::cli
