#include "cli/support/options.h"
#include "cli/support/pattern_io.h"
#include "cli/support/progress_bar.h"
#include "engines/engine.h"
#include "picture/export/picture.h"

namespace lifeboat::cli {
namespace {

Theme themeNamed(const std::string& name) {
    if (name == "dark" || name == "light")
        return Theme::make(CanvasStyle::Plain, name == "dark");
    if (name == "contrast-dark" || name == "contrast-light")
        return Theme::make(CanvasStyle::HighContrast, name == "contrast-dark");
    throw Error("the themes are dark, light, contrast-dark and contrast-light");
}

class RenderCommand : public Command {
public:
    std::vector<Option> options() override {
        return {
            patternArgument(pattern_),
            required({"-o,--output", "OUT", "The picture: a .png, .svg or .gif file",
                      [this](const std::string& name) { setOutput(name); }}),
            {"-g,--generations", "N", "Advance this far first", storeCount(generations_)},
            {"--cell-size", "PX", "Pixels a cell, or 1/2, 1/4 and so on; by default up to 16",
             [this](const std::string& text) { cellSize_ = CellSize::parse(text); }},
            {"--frames", "N", "Generations in a GIF; by default one period",
             storeCount(frames_, 1, Storyboard::mostFrames)},
            {"--fps", "N", "Frames a second in a GIF; by default 10",
             storeCount(framesPerSecond_, 1, PictureStyle::mostFramesPerSecond)},
            {"--theme", "NAME", "dark (the default), light, contrast-dark or contrast-light",
             [this](const std::string& name) { style_.theme = themeNamed(name); }},
            {"--no-grid", "", "Leave out the lines between cells", storeFlag(noGrid_)},
        };
    }

    std::vector<std::string> examples() const override {
        return {"render lib:gosper-glider-gun -o gun.gif", "render lib:acorn -g 500 -o acorn.png",
                "render xq4_153 -o glider.svg --theme light --cell-size 32"};
    }

    void run() override {
        if (frames_ > 1 && style_.format != PictureFormat::Gif)
            throw UsageError("--frames needs an output that ends in .gif");
        style_.gridLines = !noGrid_;
        style_.framesPerSecond = static_cast<int>(framesPerSecond_);
        PatternFile file = loadPattern(pattern_);
        if (generations_ > 0)
            file.snapshot =
                advanced(file.snapshot, generations_, &ProgressBar("Running").progress());
        const Storyboard board =
            style_.format == PictureFormat::Gif ? animate(file.snapshot) : planStill(file.snapshot);
        const std::string bytes =
            renderPicture(board, styleFor(board), file.metadata, ProgressBar("Drawing").progress());
        saveBytes(output_, bytes);
    }

private:
    void setOutput(const std::string& name) {
        const auto format = pictureFormatForName(name);
        if (!format)
            throw Error("a picture's name ends in .png, .svg or .gif");
        style_.format = *format;
        output_ = name;
    }

    PictureStyle styleFor(const Storyboard& board) const {
        PictureStyle style = style_;
        style.cellSize = naturalCellSize(board.area);
        // Left to choose, it goes down as far as one pixel to make a long animation fit.
        style.cellSize = cellSize_.value_or(CellSize{largestCellSize(board, style).pixels});
        return style;
    }

    Storyboard animate(const Snapshot& snapshot) const {
        const auto frames = frames_ > 0 ? std::optional(static_cast<int>(frames_)) : std::nullopt;
        checkBeforePlanning(snapshot, frames, styleFor(planStill(snapshot)));
        return planAnimation(snapshot, {}, frames, ProgressBar("Studying").progress());
    }

    std::string pattern_;
    std::string output_;
    Generation generations_ = 0;
    std::optional<CellSize> cellSize_;
    std::int64_t frames_ = 0;
    std::int64_t framesPerSecond_ = PictureStyle().framesPerSecond;
    bool noGrid_ = false;
    PictureStyle style_;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace lifeboat::cli
