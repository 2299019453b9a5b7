#include "view/editor.h"

#include "common/number_text.h"

namespace lifeboat {

Editor::Editor(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom,
               const CanvasSettings& shared)
    : settings(shared), document(work, std::move(recoveredFrom)) {
    connect(&model, &LifeModel::changed, this, [this] {
        if (brush_.state >= model.snapshot().rule.stateCount())
            brush_.state = 1;
        if (model.generation() != highlightedAt_ && model.isSettled())
            marks_.highlighted = {};
        updateForecast();
        emit changed();
    });
    connect(&model, &LifeModel::edited, this, [this] {
        navigator.hold();
        highlight({});
    });
    connect(&floating, &FloatingPaste::changed, this, &Editor::updateForecast);
    connect(&floating, &FloatingPaste::changed, this, &Editor::changed);
    connect(&selection, &Selection::changed, this, &Editor::changed);
    connect(&forecast, &Forecast::changed, this, &Editor::changed);
    connect(&navigator, &Navigator::moved, this, &Editor::changed);

    for (const BackgroundJob* job : {&task, &selection.advancing(), &floating.stepping()})
        connect(job, &BackgroundJob::failed, this, &Editor::notice);
    connect(&model, &LifeModel::failed, this,
            [this](const QString& why) { emit notice(tr("Stopped: %1").arg(why)); });
    connect(&document, &Document::recoveryFailed, this, [this](const QString& why) {
        emit notice(tr("Your work is not safe from a crash, so save it soon. %1").arg(why));
    });
    const auto tellOfCut = [this](Count count) {
        emit notice(tr("Cells outside the world were left out: %1").arg(groupedNumber(count)));
    };
    connect(&selection, &Selection::cellsCut, this, tellOfCut);
    connect(&floating, &FloatingPaste::cellsCut, this, tellOfCut);
}

void Editor::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& failure) {
        emit notice(describe(failure));
    }
}

void Editor::press(Point cell, Qt::KeyboardModifiers keys) {
    endGesture();
    pointAt(cell, keys);
    attempt([&] {
        const ToolContext context{model, selection, task, navigator.camera(), brush_};
        if (floating.isActive()) {
            floating.land();
            if (!keys.testFlag(Qt::ShiftModifier))
                floating.drop();
        } else if (settings.tool == ToolKind::Select || settings.tool == ToolKind::Lasso) {
            tool_ = pressSelectingTool(settings.tool, context, cell, keys);
        } else if (settings.tool != ToolKind::Pan) {
            tool_ = pressDrawingTool(settings.tool, context, cell);
        }
    });
    emit changed();
}

void Editor::pointAt(std::optional<Point> cell, Qt::KeyboardModifiers keys) {
    const bool moved = cell != std::exchange(pointer_, cell);
    if (cell && tool_) {
        attempt([&] { tool_->dragTo(*cell, keys); });
        updateForecast();
        emit changed();
    }
    if (cell)
        floating.moveTo(*cell);
    if (moved)
        emit pointerMoved();
}

void Editor::release() {
    if (const auto tool = std::move(tool_)) {
        attempt([&] { tool->release(); });
        updateForecast();
        emit changed();
    }
}

void Editor::endGesture() {
    if (std::exchange(tool_, nullptr)) {
        updateForecast();
        emit changed();
    }
}

const Sketch& Editor::sketch() const {
    static const Sketch none;
    return tool_ ? tool_->sketch() : none;
}

void Editor::pickUp(const Snapshot& cells) {
    endGesture();
    selection.clear();
    floating.moveTo(pointer_.value_or(navigator.camera().centre()));
    floating.pickUp(cells);
    if (!floating.isActive())
        emit notice(tr("That pattern has no live cells."));
    else if (cells.rule != model.snapshot().rule)
        emit notice(tr("That pattern was made for the rule %1, and may behave differently here.")
                        .arg(QString::fromStdString(cells.rule.toString())));
}

Snapshot Editor::chosen() const {
    Snapshot world = model.snapshot();
    if (!selection.empty())
        world.pattern = selection.cells();
    return world;
}

void Editor::clear() {
    model.pause();
    selection.clear();
    model.restart(tr("Clear"), {});
    navigator.makeRoomToDraw();
}

bool Editor::escape() {
    if (tool_) {
        endGesture();
    } else if (floating.isActive()) {
        floating.drop();
    } else if (model.isBusy() || task.isRunning()) {
        model.cancel();
        task.cancel();
    } else if (!selection.empty() || !marks_.highlighted.empty()) {
        selection.clear();
        highlight({});
    } else {
        return false;
    }
    return true;
}

void Editor::setDrawingState(State state) {
    brush_.state = state;
    emit changed();
}

void Editor::setSymmetry(Symmetry symmetry) {
    const Point middle = navigator.camera().centre();
    brush_.symmetry = symmetry;
    brush_.mirror = selection.empty() ? Rect::spanning(middle, middle) : selection.mask().bounds();
    if (symmetry == Symmetry::Eight && (brush_.mirror.width - brush_.mirror.height) % 2 != 0)
        brush_.mirror.height += brush_.mirror.height > 1 ? -1 : 1;
    emit changed();
}

void Editor::highlight(const Pattern& cells) {
    marks_.highlighted = cells;
    highlightedAt_ = model.generation();
    emit changed();
}

void Editor::markChanges(const Pattern& births, const Pattern& deaths) {
    marks_.births = births;
    marks_.deaths = deaths;
    emit changed();
}

void Editor::describePointer(const QString& caption, const Pattern& cells) {
    if (caption.isEmpty() && marks_.caption.isEmpty())
        return;
    marks_.caption = caption;
    marks_.inspected = cells;
    emit changed();
}

void Editor::updateForecast() {
    if (!forecast.isOn())
        return;
    forecast.update([world = model.snapshot(),
                     pending = floating.isActive() ? floating.landing() : sketch().edit] {
        return pending.appliedTo(world);
    });
}

} // namespace lifeboat
