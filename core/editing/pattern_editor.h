#pragma once

#include "document/document.h"
#include "editing/floating_paste.h"
#include "editing/forecast.h"
#include "editing/outcome_watcher.h"
#include "editing/paste_adviser.h"
#include "editing/ruler.h"

namespace lifeboat {

/// A document with all that is being done to it: its brush, its floating paste and its forecast.
/// It sends verbs to the model, and needs no widget. Call it from the GUI thread only.
class PatternEditor : public QObject {
    Q_OBJECT

public:
    explicit PatternEditor(const StoredWork& work,
                           std::shared_ptr<RecoveryFile> recoveredFrom = nullptr,
                           LifeModel::Drive drive = LifeModel::Drive::Thread);

    /// Makes one of the verbs an undo step.
    template <class Function, class... Arguments>
    void apply(const QString& label, Function verb, const Arguments&... arguments) {
        model.edit(label, bound(std::move(verb), arguments...));
    }
    /// For the verbs that only select.
    template <class Function, class... Arguments>
    void select(Function verb, const Arguments&... arguments) {
        model.edit(Gesture(), bound(std::move(verb), arguments...));
    }
    bool hasSelection() const { return !model.selection().empty(); }
    void deselect();
    /// Calls back with the selected cells, or without a selection all of them, in their world.
    void withChosen(const std::function<void(const Snapshot&)>& use);

    /// Marks the world as one that the user did not choose. A few clicks on it are not work to
    /// keep, and Clear leaves its edges behind.
    void treatAsBackdrop();
    /// Stops, and starts again with nothing.
    void clear();
    /// Lets the cells float.
    void pickUp(const Snapshot& cells, Point centre, const Rect& box = {});
    /// The paste goes on floating until it is dropped.
    void land() { model.edit(tr("Paste"), floating.landing()); }
    // These work on a floating paste if there is one. Else they pause, and work on the selection.
    void move(Point by, bool copy = false);
    void orient(Orientation orientation);
    void advance(Generation count);

    void setStep(Generation generations) { model.setStep(StepSize::of(generations)); }

    const Brush& brush() const { return brush_; }
    void setDrawingState(State state);
    /// Mirrors about the middle of the selection, or else about that cell.
    void setSymmetry(Symmetry symmetry, Point middle);

    void setForecast(bool on, Generation distance);
    /// What the forecast takes as done already: a shape being drawn, say.
    void setPreview(const Edit& edit);

    Document document;
    LifeModel& model{document.model()};
    FloatingPaste floating;
    Forecast forecast;
    OutcomeWatcher outcome{model};
    PasteAdviser adviser{model, floating};
    Ruler ruler{model};
    /// The PATTERN argument that it is a copy of, if it was opened without a file of its own.
    QString copyOf;
    BackgroundJob choosing; ///< Finds the cells for withChosen().

signals:
    void brushChanged();
    /// The cells that now float may behave differently here.
    void pickedUpOtherRule(const lifeboat::Snapshot& cells);
    /// Plain text for the user.
    void notice(const QString& message);

private:
    void updateForecast();

    Brush brush_;
    Edit preview_;
    std::optional<Topology> backdropWorld_;
};

} // namespace lifeboat
