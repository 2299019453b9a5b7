#include "view/editor_view.h"

namespace lifeboat {

EditorView::EditorView(PatternEditor& shown, const CanvasSettings& shared)
    : QObject(&shown), settings(shared), editor(shown) {
    connect(&model, &LifeModel::changed, this, [this] {
        if (model.generation() != highlightedAt_ && model.isCaughtUp())
            marks_.highlighted = {};
        emit changed();
    });
    connect(&model, &LifeModel::edited, this, [this] {
        navigator.hold();
        highlight({});
    });
    connect(&model, &LifeModel::runningChanged, this, &EditorView::changed);
    connect(&editor, &PatternEditor::brushChanged, this, &EditorView::changed);
    connect(&editor.floating, &FloatingPaste::changed, this, &EditorView::changed);
    connect(&editor.forecast, &Forecast::changed, this, &EditorView::changed);
    connect(&navigator, &Navigator::moved, this, &EditorView::changed);
}

void EditorView::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& failure) {
        emit editor.notice(describe(failure));
    }
}

void EditorView::press(Point cell, Qt::KeyboardModifiers keys) {
    endGesture();
    pointAt(cell, keys);
    attempt([&] {
        if (editor.floating.isActive()) {
            editor.land();
            if (!keys.testFlag(Qt::ShiftModifier))
                editor.floating.drop();
        } else if (settings.tool->press) {
            tool_ = settings.tool->press({editor, navigator.camera(), cell, keys});
        }
    });
    showGesture();
    emit pressedChanged();
}

void EditorView::pointAt(std::optional<Point> cell, Qt::KeyboardModifiers keys) {
    const bool moved = cell != std::exchange(pointer_, cell);
    if (cell && tool_) {
        attempt([&] { tool_->dragTo(*cell, keys); });
        showGesture();
    }
    if (cell)
        editor.floating.moveTo(*cell);
    if (moved)
        emit pointerMoved();
}

void EditorView::release() {
    if (tool_)
        attempt([&] { tool_->release(); });
    endGesture();
}

void EditorView::endGesture() {
    if (std::exchange(tool_, nullptr)) {
        showGesture();
        emit pressedChanged();
    }
}

void EditorView::showGesture() {
    editor.setPreview(sketch().edit);
    emit changed();
}

const Sketch& EditorView::sketch() const {
    static const Sketch none;
    return tool_ ? tool_->sketch() : none;
}

void EditorView::pickUp(const Snapshot& cells) {
    endGesture();
    editor.pickUp(cells, pointer_.value_or(navigator.camera().centre()));
}

bool EditorView::escape() {
    if (tool_) {
        endGesture();
    } else if (editor.floating.isActive()) {
        editor.floating.drop();
    } else if (model.isBusy()) {
        model.cancel();
    } else if (editor.hasSelection() || !marks_.highlighted.empty()) {
        editor.deselect();
        highlight({});
    } else {
        return false;
    }
    return true;
}

void EditorView::leave() {
    release();
    marks_ = {};
}

void EditorView::highlight(const Pattern& cells) {
    marks_.highlighted = cells;
    highlightedAt_ = model.generation();
    emit changed();
}

void EditorView::markChanges(const Pattern& births, const Pattern& deaths) {
    marks_.births = births;
    marks_.deaths = deaths;
    emit changed();
}

void EditorView::describePointer(const QString& caption, const Pattern& cells) {
    if (caption.isEmpty() && marks_.caption.isEmpty())
        return;
    marks_.caption = caption;
    marks_.inspected = cells;
    emit changed();
}

} // namespace lifeboat
