#include "editing/pattern_editor.h"

namespace lifeboat {

PatternEditor::PatternEditor(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom,
                             LifeModel::Drive drive)
    : document(work, std::move(recoveredFrom), drive), copyOf(work.copyOf) {
    connect(&model, &LifeModel::changed, this, [this] {
        if (brush_.state >= model.snapshot().rule.stateCount())
            setDrawingState(1);
        updateForecast();
    });
    connect(&floating, &FloatingPaste::changed, this, &PatternEditor::updateForecast);

    connect(&model, &LifeModel::notice, this, &PatternEditor::notice);
    for (const BackgroundJob* job : {&choosing, &floating.posing(), &adviser.searching})
        connect(job, &BackgroundJob::failed, this, &PatternEditor::notice);
    connect(&forecast, &Forecast::failed, this,
            [this](const QString& why) { emit notice(tr("No forecast: %1").arg(why)); });
    connect(&document, &Document::recoveryFailed, this, [this](const QString& why) {
        emit notice(tr("Your work is not safe from a crash, so save it soon. %1").arg(why));
    });
}

void PatternEditor::deselect() {
    if (hasSelection() || !model.isCaughtUp())
        select(verb::select, Pattern());
}

void PatternEditor::withChosen(const std::function<void(const Snapshot&)>& use) {
    model.whenConfirmed(this, [this, use](const Frame& frame) {
        choosing.startUnlessQuick([scene = frame.scene()] { return scene.chosen(); }, use);
    });
}

void PatternEditor::treatAsBackdrop() {
    backdropWorld_ = model.snapshot().topology;
    document.setScratch(true);
    connect(&model, &LifeModel::edited, this, [this] {
        constexpr std::uint64_t idleClicks = 3;
        const Frame& frame = model.frame();
        const bool isStrayClick =
            frame.start == 0 && model.editsAsked() <= idleClicks &&
            QStringList{{}, tr("Draw"), tr("Erase")}.contains(frame.undoLabel);
        if (!isStrayClick && frame.undoLabel != tr("Clear"))
            document.setScratch(false);
    });
}

void PatternEditor::clear() {
    model.pause();
    apply(tr("Clear"),
          model.snapshot().topology == backdropWorld_ ? verb::clearToPlane : verb::clear);
}

void PatternEditor::pickUp(const Snapshot& cells, Point centre, const Rect& box) {
    deselect();
    floating.moveTo(centre);
    floating.pickUp(cells, model.snapshot().rule, box);
    if (!floating.isActive())
        emit notice(tr("That pattern has no live cells."));
    else if (const Rule& rule = model.snapshot().rule;
             cells.rule != rule && cells.rule != rule.withoutMarks())
        emit pickedUpOtherRule(cells);
}

void PatternEditor::move(Point by, bool copy) {
    if (floating.isActive()) {
        floating.nudge(by);
        return;
    }
    model.pause();
    apply(copy ? tr("Copy") : tr("Move"), verb::move, by, copy);
}

void PatternEditor::orient(Orientation orientation) {
    if (floating.isActive()) {
        floating.orient(orientation);
        return;
    }
    model.pause();
    apply(orientation.swapAxes ? tr("Rotate") : tr("Flip"), verb::orient, orientation);
}

void PatternEditor::advance(Generation count) {
    if (floating.isActive()) {
        floating.step(count);
    } else if (!model.isBusy()) { // A held key must not pile up steps.
        model.pause();
        apply(count > 0 ? tr("Advance Selection") : tr("Rewind Selection"), verb::advance, count);
    }
}

void PatternEditor::setDrawingState(State state) {
    brush_.state = state;
    emit brushChanged();
}

void PatternEditor::setSymmetry(Symmetry symmetry, Point middle) {
    brush_.symmetry = symmetry;
    brush_.mirror =
        hasSelection() ? model.selection().mask.bounds() : Rect::spanning(middle, middle);
    if (symmetry == Symmetry::Eight && (brush_.mirror.width - brush_.mirror.height) % 2 != 0)
        brush_.mirror.height += brush_.mirror.height > 1 ? -1 : 1;
    emit brushChanged();
}

void PatternEditor::setForecast(bool on, Generation distance) {
    forecast.set(on, distance);
    updateForecast();
}

void PatternEditor::setPreview(const Edit& edit) {
    preview_ = edit;
    updateForecast();
}

void PatternEditor::updateForecast() {
    if (!forecast.isOn())
        return;
    const Verb ahead = floating.isActive()
                           ? floating.landing()
                           : Verb([edit = preview_](const Scene&) { return Change{edit}; });
    forecast.update(
        [scene = model.frame().scene(), ahead] { return ahead(scene).appliedTo(scene).world; });
}

} // namespace lifeboat
