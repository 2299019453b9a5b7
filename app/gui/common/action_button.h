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
    // The extra width parts the icon from the text.
    button->setIconSize({style == Qt::ToolButtonTextBesideIcon ? 25 : 18, 18});
    return button;
}

} // namespace lifeboat
