#include "base/error.h"
#include "editing/flood_region.h"
#include "editing/shapes.h"
#include "tools/tool.h"

#include <QCoreApplication>

namespace lifeboat {
namespace {

struct DrawingText {
    Q_DECLARE_TR_FUNCTIONS(DrawingTool)
};

Edit painting(const Brush& brush, const Pattern& cells, State state) {
    return Edit::painting(mirrored(cells, brush.symmetry, brush.mirror), state);
}

// A press toggles its cell, and the gesture goes on painting that state.
State toggled(const ToolContext& context, Point cell) {
    return context.model.pattern().at(cell) == context.brush.state ? 0 : context.brush.state;
}

/// The pencil and the eraser. They edit as they go, so that they work on a running world.
class StrokeTool : public Tool {
public:
    StrokeTool(const ToolContext& context, const QString& label, Point start, State state,
               Coord radius)
        : Tool(context), gesture_(context.model.beginGesture(label)), last_(start), state_(state),
          radius_(radius) {
        paintTo(start);
    }

    void dragTo(Point cell, Qt::KeyboardModifiers /*keys*/) override {
        if (cell != last_)
            paintTo(cell);
    }

private:
    void paintTo(Point cell) {
        context_.model.edit(gesture_,
                            painting(context_.brush, thickLine(last_, cell, radius_), state_));
        last_ = cell;
    }

    Gesture gesture_;
    Point last_;
    State state_;
    Coord radius_;
};

/// The line and the rectangle. Shift keeps a line to the eight directions, and fills a rectangle.
class ShapeTool : public Tool {
public:
    ShapeTool(const ToolContext& context, bool isLine, Point start)
        : Tool(context), isLine_(isLine), start_(start) {
        sketch_.edit = shapeTo(start, false);
    }

    void dragTo(Point cell, Qt::KeyboardModifiers keys) override {
        sketch_.edit = shapeTo(cell, keys.testFlag(Qt::ShiftModifier));
    }

    void release() override {
        context_.model.edit(isLine_ ? DrawingText::tr("Line") : DrawingText::tr("Rectangle"),
                            sketch_.edit);
    }

private:
    Edit shapeTo(Point end, bool shift) const {
        const Rect box = Rect::spanning(start_, end);
        const Pattern cells = isLine_ ? line(start_, shift ? straightened(end) : end)
                              : shift ? Pattern::filled(box)
                                      : rectangleOutline(box);
        return painting(context_.brush, cells, context_.brush.state);
    }

    Point straightened(Point end) const {
        const auto [x, y] = end - start_;
        if (std::abs(x) / 2 > std::abs(y))
            return {end.x, start_.y};
        if (std::abs(y) / 2 > std::abs(x))
            return {start_.x, end.y};
        const Coord length = std::min(std::abs(x), std::abs(y));
        return start_ + Point{x < 0 ? -length : length, y < 0 ? -length : length};
    }

    bool isLine_;
    Point start_;
};

void floodFill(const ToolContext& context, Point cell) {
    context.job.start(
        [world = context.model.snapshot(), cell, brush = context.brush,
         state = toggled(context, cell)](Progress&) {
            return painting(brush, floodRegion(world, cell), state);
        },
        [&model = context.model](const Edit& edit) { model.edit(DrawingText::tr("Fill"), edit); });
}

} // namespace

std::unique_ptr<Tool> pressDrawingTool(ToolKind kind, const ToolContext& context, Point cell) {
    if (kind == ToolKind::Eraser)
        return std::make_unique<StrokeTool>(context, DrawingText::tr("Erase"), cell, 0,
                                            eraserRadius(context.camera));
    if (context.camera.scale() < 1.0 / 16)
        throw Error(DrawingText::tr("Zoom in to draw: cells are far smaller than a pixel here")
                        .toStdString());
    if (kind == ToolKind::Pencil)
        return std::make_unique<StrokeTool>(context, DrawingText::tr("Draw"), cell,
                                            toggled(context, cell), 0);
    if (kind == ToolKind::Fill) {
        floodFill(context, cell);
        return nullptr;
    }
    return std::make_unique<ShapeTool>(context, kind == ToolKind::Line, cell);
}

} // namespace lifeboat
