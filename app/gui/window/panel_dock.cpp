#include "panel_dock.h"

#include "action_button.h"
#include "icons.h"
#include "plain_text.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>

namespace lifeboat {

PanelDock::PanelDock(const char* name, const QString& title, QWidget* panel) : QDockWidget(title) {
    setObjectName(name);
    setWidget(panel);
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    connect(this, &QDockWidget::visibilityChanged, this,
            [this](bool inFront) { inFront_ = inFront; });

    auto* closing = new QAction(icon("x"), tr("Close %1").arg(title), this);
    connect(closing, &QAction::triggered, this, &QWidget::close);
    QToolButton* button = actionButton(closing);
    button->setIconSize({13, 13});
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 2, 4, 0);
    row->addWidget(plainLabel(title, Tone::Quiet), 1);
    row->addWidget(button);
    setTitleBarWidget(bar);
}

void PanelDock::bringUp() {
    show();
    raise();
}

void PanelDock::toggle() {
    if (inFront_ && isVisible())
        close();
    else
        bringUp();
}

} // namespace lifeboat
