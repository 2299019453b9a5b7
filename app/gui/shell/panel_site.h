#pragma once

#include "shell/panel_dock.h"
#include "shell/shell.h"

namespace lifeboat {

/// What a panel is given to plug itself into the window: a dock to fill, and a menu for its
/// commands.
struct PanelSite {
    /// Adds a command that opens and closes the panel.
    void addToggle(const ActionRegistry::Spec& spec) const {
        QAction* action = shell.actions.addToggle(menu, spec, [to = dock](bool) { to->toggle(); });
        QObject::connect(dock, &QDockWidget::visibilityChanged, action, &QAction::setChecked);
    }
    template <class Panel>
    void followTheme(Panel* panel) const {
        QObject::connect(
            &shell.workspace, &Workspace::settingsChanged, panel,
            [&workspace = shell.workspace, panel] { panel->setTheme(workspace.settings().theme); });
    }
    template <class Panel>
    void followModel(Panel* panel) const {
        shell.workspace.follow({}, panel, [&workspace = shell.workspace, panel] {
            panel->setModel(&workspace.model());
        });
    }

    const Shell& shell;
    QMenu* menu;
    PanelDock* dock;
};

} // namespace lifeboat
