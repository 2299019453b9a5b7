#pragma once

#include "document/document.h"
#include "editing/floating_paste.h"
#include "editing/forecast.h"
#include "picture/theme.h"
#include "tools/tool.h"
#include "view/navigator.h"

namespace lifeboat {

/// What every tab has in common: how the canvas looks, and the tool in hand.
struct CanvasSettings {
    Theme theme = Theme::make();
    bool gridLines = true;
    bool reduceFlashing = false;
    ToolKind tool = ToolKind::Pencil;
};

/// One tab's document, with all that is being done to it. A Canvas shows it.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom,
           const CanvasSettings& shared);

    // The gesture of the pointer, or of the cell cursor that stands in for it.
    void press(Point cell, Qt::KeyboardModifiers keys);
    /// Moves the pointer, pressed or not. Nothing means that it has left the canvas.
    void pointAt(std::optional<Point> cell, Qt::KeyboardModifiers keys = {});
    void release();
    bool isPressed() const { return bool(tool_); }
    std::optional<Point> pointer() const { return pointer_; }
    const Sketch& sketch() const;

    /// Lets the cells float at the pointer, or in the middle of the view.
    void pickUp(const Snapshot& cells);
    /// The selected cells, or without a selection all of them, in their world.
    Snapshot chosen() const;
    /// Stops, and starts again with nothing.
    void clear();
    /// Backs out of one thing: a gesture, a paste, long work, or the selection.
    /// False if there was nothing.
    bool escape();

    const Brush& brush() const { return brush_; }
    void setDrawingState(State state);
    /// Mirrors about the middle of the selection, or else of the view.
    void setSymmetry(Symmetry symmetry);

    /// Cells that a panel, or the inspector with its caption, draws attention to.
    struct Marks {
        Pattern highlighted;
        Pattern inspected;
        QString caption;
        Pattern births; ///< About to happen, while explaining.
        Pattern deaths;
    };
    const Marks& marks() const { return marks_; }
    void highlight(const Pattern& cells);
    void markChanges(const Pattern& births, const Pattern& deaths);
    void describePointer(const QString& caption, const Pattern& cells);

    void updateForecast();
    /// Runs `action`, and turns a failure into a notice.
    void attempt(const std::function<void()>& action);

    const CanvasSettings& settings;
    Document document;
    LifeModel& model{document.model()};
    Selection selection{model};
    FloatingPaste floating{model};
    Forecast forecast;
    Navigator navigator{model};
    BackgroundJob task; ///< Fills, and whatever else ends in an edit.

signals:
    /// Something that the canvas shows is different.
    void changed();
    void pointerMoved();
    /// Plain text for the user.
    void notice(const QString& message);

private:
    void endGesture();

    Brush brush_;
    std::unique_ptr<Tool> tool_;
    std::optional<Point> pointer_;
    Marks marks_;
    Generation highlightedAt_ = 0;
};

} // namespace lifeboat
