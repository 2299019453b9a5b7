#pragma once

#include <QKeyEvent>

namespace lifeboat {

/// The key of a key press, and 0 for any other event.
inline int pressedKey(const QEvent& event) {
    return event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
}

/// The main one, or the keypad's.
inline bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace lifeboat
