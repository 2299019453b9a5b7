#include "base/error.h"
#include "editing/shapes.h"
#include "tools/tool.h"

namespace lifeboat {
namespace {

Brush brushFor(const ToolPress& press) {
    if (press.camera.scale() < 1.0 / 16)
        throw Error(
            Tool::tr("Zoom in to draw: cells are far smaller than a pixel here").toStdString());
    return press.editor.brush();
}

// A press toggles its cell, and the gesture goes on painting that state.
Brush togglingBrush(const ToolPress& press) {
    Brush brush = brushFor(press);
    if (press.editor.model.pattern().at(press.cell) == brush.state)
        brush.state = 0;
    return brush;
}

/// The pencil and the eraser. They edit as they go, so that they work on a running world.
class StrokeTool : public Tool {
public:
    StrokeTool(const ToolPress& press, const QString& label, const Brush& brush, Coord radius)
        : Tool(press), gesture_(editor_.model.beginGesture(label)), brush_(brush), radius_(radius) {
        paintTo(start_);
    }

    void dragTo(Point cell, Qt::KeyboardModifiers /*keys*/) override {
        if (cell != last_)
            paintTo(cell);
    }

private:
    void paintTo(Point cell) {
        editor_.model.edit(gesture_, bound(verb::paint, thickLine(last_, cell, radius_), brush_));
        last_ = cell;
    }

    Gesture gesture_;
    Brush brush_;
    Coord radius_;
    Point last_ = start_;
};

/// Sketches a shape from the press to the pointer, and paints it at the release.
class ShapeTool : public Tool {
public:
    using Shape = Pattern (*)(Point from, Point to, bool shift);

    ShapeTool(const ToolPress& press, QString label, Shape shape)
        : Tool(press), label_(std::move(label)), brush_(brushFor(press)), shape_(shape) {
        ShapeTool::dragTo(start_, {});
    }

    void dragTo(Point cell, Qt::KeyboardModifiers keys) override {
        cells_ = shape_(start_, cell, keys.testFlag(Qt::ShiftModifier));
        sketch_.edit = *verb::paint(editor_.model.frame().scene(), cells_, brush_).edit;
    }

    void release() override { editor_.apply(label_, verb::paint, cells_, brush_); }

private:
    QString label_;
    Brush brush_;
    Shape shape_;
    Pattern cells_;
};

// Shift keeps it to the eight directions.
Pattern lineShape(Point from, Point to, bool shift) {
    const auto [x, y] = to - from;
    const Coord length = std::min(std::abs(x), std::abs(y));
    const Point straight = std::abs(x) / 2 > std::abs(y) ? Point{x, 0}
                           : std::abs(y) / 2 > std::abs(x)
                               ? Point{0, y}
                               : Point{x < 0 ? -length : length, y < 0 ? -length : length};
    return line(from, shift ? from + straight : to);
}

// Shift fills it.
Pattern rectangleShape(Point from, Point to, bool shift) {
    const Rect box = Rect::spanning(from, to);
    return shift ? Pattern::filled(box) : rectangleOutline(box);
}

} // namespace

std::unique_ptr<Tool> pressPencil(const ToolPress& press) {
    return std::make_unique<StrokeTool>(press, Tool::tr("Draw"), togglingBrush(press), 0);
}

std::unique_ptr<Tool> pressEraser(const ToolPress& press) {
    Brush brush = press.editor.brush();
    brush.state = 0;
    return std::make_unique<StrokeTool>(press, Tool::tr("Erase"), brush,
                                        eraserRadius(press.camera));
}

std::unique_ptr<Tool> pressLine(const ToolPress& press) {
    return std::make_unique<ShapeTool>(press, Tool::tr("Line"), lineShape);
}

std::unique_ptr<Tool> pressRectangle(const ToolPress& press) {
    return std::make_unique<ShapeTool>(press, Tool::tr("Rectangle"), rectangleShape);
}

std::unique_ptr<Tool> pressFill(const ToolPress& press) {
    press.editor.apply(Tool::tr("Fill"), verb::floodFill, press.cell, togglingBrush(press));
    return nullptr;
}

} // namespace lifeboat
