#pragma once

#include "common/action_registry.h"
#include "common/activity_indicator.h"
#include "common/preferences.h"
#include "window/workspace.h"

class QMainWindow;

namespace lifeboat {

/// The parts of the window that commands work with.
struct Shell {
    QMainWindow& window;
    ActionRegistry& actions;
    Workspace& workspace;
    Preferences& preferences;
    ActivityIndicator& activity;

    QMenu* addMenu(const QString& title) const;
    /// A job that lives as long as the window, shows its progress, and fails with a notice.
    BackgroundJob* addJob(const QString& label) const;
    /// Adds a command that works on the current editor, and reports its failures as notices.
    QAction* addCommand(QMenu* menu, const ActionRegistry::Spec& spec,
                        const std::function<void(Editor&)>& run) const;
    /// Calls `show` whenever the current editor changes in any way.
    void track(const std::function<void(const Editor&)>& show) const;
};

} // namespace lifeboat
