#include "base/error.h"
#include "editing/shapes.h"
#include "pattern/proximity.h"
#include "tools/tool.h"

namespace lifeboat {
namespace {

/// Drags the selected cells, or with Ctrl a copy of them. They move when the button is let go.
class MoveTool : public Tool {
public:
    MoveTool(const ToolContext& context, Point start)
        : Tool(context), start_(start), cells_(context.selection.cells()) {}

    void dragTo(Point cell, Qt::KeyboardModifiers keys) override {
        offset_ = cell - start_;
        copies_ = keys.testFlag(Qt::ControlModifier);
        sketch_ = {{copies_ ? Pattern() : cells_, cells_.translated(offset_)},
                   context_.selection.mask().translated(offset_)};
    }

    void release() override {
        if (offset_ != Point())
            context_.selection.move(offset_, copies_);
    }

private:
    Point start_;
    Pattern cells_;
    Point offset_;
    bool copies_ = false;
};

/// Marks out an area, added to `kept`. A click with no drag takes the object there, if any.
class AreaTool : public Tool {
public:
    AreaTool(const ToolContext& context, Point start, const Pattern& kept)
        : Tool(context), start_(start), kept_(kept) {}

    void release() override {
        const std::optional<Pattern> area = markedArea();
        context_.selection.set(kept_.overlaid(area ? *area : withHalo(clickedObject())));
    }

protected:
    virtual std::optional<Pattern> markedArea() const = 0;

    Point start_;
    Pattern kept_;

private:
    Pattern clickedObject() const {
        constexpr std::size_t largestClicked = 20'000;
        if (const auto object = clusterAt(context_.model.pattern(), start_, largestClicked))
            return *object;
        throw Error(
            Selection::tr("That object is too large to grab with a click: drag a box around it")
                .toStdString());
    }
};

class BoxTool : public AreaTool {
public:
    using AreaTool::AreaTool;

    void dragTo(Point cell, Qt::KeyboardModifiers /*keys*/) override {
        if (cell == start_ && !box_)
            return;
        box_ = Pattern::filled(Rect::spanning(start_, cell));
        sketch_.mask = kept_.overlaid(*box_);
    }

private:
    std::optional<Pattern> markedArea() const override { return box_; }

    std::optional<Pattern> box_;
};

class LassoTool : public AreaTool {
public:
    LassoTool(const ToolContext& context, Point start, const Pattern& kept)
        : AreaTool(context, start, kept) {
        sketch_ = {.mask = kept, .path = {start}};
    }

    void dragTo(Point cell, Qt::KeyboardModifiers /*keys*/) override {
        coarsest_ = std::max(coarsest_, context_.camera.frame().shift);
        if (cell != sketch_.path.back())
            sketch_.path.push_back(cell);
    }

private:
    std::optional<Pattern> markedArea() const override {
        if (sketch_.path.size() < 3)
            return std::nullopt;
        return polygon(sketch_.path, coarsest_);
    }

    int coarsest_ = context_.camera.frame().shift; ///< The view may be zoomed in mid-gesture.
};

// The object that a press lands right on, where cells are large enough to aim at. In a crowd there
// is none, so that a box can be started anywhere.
Pattern objectUnder(const ToolContext& context, Point cell) {
    constexpr std::size_t largestObject = 300;
    if (context.camera.scale() < 4 || context.model.pattern().at(cell) == 0)
        return {};
    return clusterAt(context.model.pattern(), cell, largestObject).value_or(Pattern());
}

} // namespace

std::unique_ptr<Tool> pressSelectingTool(ToolKind kind, const ToolContext& context, Point cell,
                                         Qt::KeyboardModifiers keys) {
    // What is being pointed at has to hold still.
    context.model.pause();
    Selection& selection = context.selection;
    const bool adds = keys.testFlag(Qt::ShiftModifier);
    if (!adds && kind == ToolKind::Select && selection.mask().at(cell) == 0)
        selection.set(withHalo(objectUnder(context, cell)));
    if (!adds && selection.mask().at(cell) != 0)
        return std::make_unique<MoveTool>(context, cell);

    const Pattern kept = adds ? selection.mask() : Pattern();
    if (kind == ToolKind::Lasso)
        return std::make_unique<LassoTool>(context, cell, kept);
    return std::make_unique<BoxTool>(context, cell, kept);
}

} // namespace lifeboat
