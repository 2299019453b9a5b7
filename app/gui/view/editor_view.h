#pragma once

#include "editing/difference.h"
#include "picture/theme.h"
#include "tools/tool_table.h"
#include "view/navigator.h"
#include "view/run_hold.h"

namespace lifeboat {

/// What every tab has in common: how the canvas looks, and the tool in hand.
struct CanvasSettings {
    Theme theme = Theme::make();
    bool gridLines = true;
    bool reduceFlashing = false;
    bool explains = false;
    const ToolRow* tool = &toolTable().front();
};

/// How one PatternEditor is being looked at: the camera, the pointer with its gesture, and marks.
/// It is the editor's child. The Canvas shows one at a time.
class EditorView : public QObject {
    Q_OBJECT

public:
    EditorView(PatternEditor& shown, const CanvasSettings& shared);
    static EditorView& of(const PatternEditor& shown) { return *shown.findChild<EditorView*>(); }

    // The gesture of the pointer, or of the cell cursor that stands in for it.
    void press(Point cell, Qt::KeyboardModifiers keys);
    /// Moves the pointer, pressed or not. nullopt means that it has left the canvas.
    void pointAt(std::optional<Point> cell, Qt::KeyboardModifiers keys = {});
    void release();
    bool isPressed() const { return bool(tool_); }
    std::optional<Point> pointer() const { return pointer_; }
    const Sketch& sketch() const;

    /// The cell that positions on show are counted from.
    Point origin() const { return origin_; }
    void setOrigin(Point cell);

    /// Takes the state to draw from the cell under the pointer, or else from the next one pressed.
    void pickState();
    /// Lets the cells float at the pointer, or in the middle of the view.
    void pickUp(const Snapshot& cells, const Rect& box = {});
    /// Backs out of one thing: a gesture, a paste, long work, or the selection.
    /// False if there was nothing.
    bool escape();
    /// Ends the gesture and takes the marks away, as another tab comes to the front.
    void leave();

    /// Cells that a panel, or the inspector with its caption, draws attention to.
    struct Marks {
        Pattern highlighted;
        Pattern inspected;
        QString caption;
        Pattern births; ///< About to happen, while explaining.
        Pattern deaths;
        std::optional<Difference> difference; ///< From another tab.
    };
    const Marks& marks() const { return marks_; }
    void highlight(const Pattern& cells);
    void markChanges(const Pattern& births, const Pattern& deaths);
    void markDifference(const std::optional<Difference>& difference) {
        marks_.difference = difference;
        emit changed();
    }
    /// The model's world; or while it runs beside another, the last that was compared.
    const Snapshot& pictured() const {
        return marks_.difference && model.isRunning() ? marks_.difference->ours : model.snapshot();
    }
    void describePointer(const QString& caption, const Pattern& cells);

    /// What a lesson or a challenge draws on the canvas. With one, only generation 0 takes a press.
    struct Guide {
        Rect allowed;
        Pattern fixed; ///< Cells in that area which may not be changed.
        Rect target;
        Pattern outline;
        Rect path;
        std::optional<Point> ringed;
    };
    const Guide* guide() const { return guide_.allowed.empty() ? nullptr : &guide_; }
    void setGuide(const Guide& guide);

    /// Runs `action`, and turns a failure into a notice.
    void attempt(const std::function<void()>& action);

    const CanvasSettings& settings;
    PatternEditor& editor;
    LifeModel& model{editor.model};
    Navigator navigator{model};
    RunHold hold{model};

signals:
    /// Something that the canvas shows is different.
    void changed();
    void pointerMoved();
    void pressedChanged();
    void sketchChanged();
    /// A press came after the start of a guided run, and did nothing.
    void editRefused();

private:
    bool mayDrawAt(Point cell);
    void endGesture();
    void showGesture();

    std::unique_ptr<Tool> tool_;
    std::optional<Point> pointer_;
    Marks marks_;
    Guide guide_;
    Point origin_;
    bool picksState_ = false;
    Generation highlightedAt_ = 0;
};

} // namespace lifeboat
