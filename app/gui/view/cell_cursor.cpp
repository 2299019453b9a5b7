#include "view/cell_cursor.h"

#include "view/editor.h"

#include <QKeyEvent>

namespace lifeboat {
namespace {

Point directionOf(const QKeyEvent& event) {
    const auto along = [&](Qt::Key less, Qt::Key more) {
        return event.key() == less ? -1 : event.key() == more ? 1 : 0;
    };
    return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace

void CellCursor::setOn(bool on) {
    endDrag();
    on_ = on;
    editor_.pointAt(
        on ? std::optional(editor_.pointer().value_or(editor_.navigator.camera().centre()))
           : std::nullopt);
}

bool CellCursor::wants(const QKeyEvent& key) const {
    return (on_ || editor_.floating.isActive()) && !key.modifiers().testFlag(Qt::AltModifier) &&
           (isEnter(key) || directionOf(key) != Point());
}

void CellCursor::press(const QKeyEvent& key) {
    const Camera& camera = editor_.navigator.camera();
    const Point here = editor_.floating.isActive() ? editor_.floating.centre()
                                                   : editor_.pointer().value_or(camera.centre());
    const bool shift = key.modifiers().testFlag(Qt::ShiftModifier);
    if (!shift || isEnter(key))
        endDrag();
    if (isEnter(key)) {
        editor_.press(here, key.modifiers());
        editor_.release();
        if (!on_ && !editor_.floating.isActive())
            editor_.pointAt(std::nullopt);
        return;
    }
    if (shift && !editor_.floating.isActive() && !std::exchange(dragging_, true))
        editor_.press(here, {});

    const auto stride = static_cast<Coord>(std::max(1 / camera.scale(), 1.0)) *
                        (key.modifiers().testFlag(Qt::ControlModifier) ? 10 : 1);
    const Point way = directionOf(key);
    if (const Point next = here + Point{way.x * stride, way.y * stride};
        Rect::everything().contains(next)) {
        editor_.pointAt(next);
        editor_.navigator.reveal(next);
    }
}

void CellCursor::endDrag() {
    if (std::exchange(dragging_, false))
        editor_.release();
}

} // namespace lifeboat
