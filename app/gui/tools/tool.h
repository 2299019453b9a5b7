#pragma once

#include "editing/selection.h"
#include "pattern/symmetry.h"
#include "picture/screen/camera.h"

namespace lifeboat {

enum class ToolKind { Pencil, Eraser, Line, Rectangle, Fill, Select, Lasso, Pan };

/// How the drawing tools draw.
struct Brush {
    State state = 1;
    Symmetry symmetry = Symmetry::None;
    Rect mirror; ///< The mirrors cross in its middle.
};

struct ToolContext {
    LifeModel& model;
    Selection& selection;
    BackgroundJob& job;
    const Camera& camera;
    Brush brush;
};

/// What a gesture shows before it ends.
struct Sketch {
    Edit edit{};                   ///< What letting go would do.
    std::optional<Pattern> mask{}; ///< In place of the selection's.
    std::vector<Point> path{};
};

/// One gesture with a tool: it is made at the press, and destroyed at the release or to cancel.
/// Its calls throw Error for what cannot be done.
class Tool {
public:
    explicit Tool(const ToolContext& context) : context_(context) {}
    virtual ~Tool() = default;

    virtual void dragTo(Point /*cell*/, Qt::KeyboardModifiers /*keys*/) {}
    virtual void release() {}
    const Sketch& sketch() const { return sketch_; }

protected:
    ToolContext context_;
    Sketch sketch_;
};

/// The eraser is about a fingertip wide at any zoom, and one cell when cells are larger than that.
inline Coord eraserRadius(const Camera& camera) {
    return static_cast<Coord>(7 / camera.scale());
}

/// Starts a gesture at a cell. Null if the press is all there is to it.
std::unique_ptr<Tool> pressDrawingTool(ToolKind kind, const ToolContext& context, Point cell);
std::unique_ptr<Tool> pressSelectingTool(ToolKind kind, const ToolContext& context, Point cell,
                                         Qt::KeyboardModifiers keys);

} // namespace lifeboat
