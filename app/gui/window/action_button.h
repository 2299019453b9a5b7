#pragma once

#include <QToolButton>

namespace lifeboat {

/// A button for an action. A click on it leaves the keyboard with the canvas.
inline QToolButton* actionButton(QAction* action,
                                 Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize({18, 18});
    return button;
}

} // namespace lifeboat
