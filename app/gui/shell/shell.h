#pragma once

#include "common/action_registry.h"
#include "common/activity_indicator.h"
#include "common/preferences.h"
#include "shell/workspace.h"

class QMainWindow;

namespace lifeboat {

/// Something that is or is not so of the current document, and the signals at which it may change.
struct Condition {
    QList<Workspace::Signal> changes{};
    std::function<bool(const PatternEditor&)> holds{};
};

namespace needs {
extern const Condition selection;
extern const Condition paste;
extern const Condition selectionOrPaste;
} // namespace needs

/// The parts of the window that commands and panels plug into.
struct Shell {
    QMainWindow& window;
    ActionRegistry& actions;
    Workspace& workspace;
    Preferences& preferences;
    ActivityIndicator& activity;

    QMenu* addMenu(const QString& title) const;
    /// A job that lives as long as the window, shows its progress, and fails with a notice.
    BackgroundJob* addJob(const QString& label) const;
    /// Adds a command that works on the current document, and reports its failures as notices.
    QAction* addCommand(QMenu* menu, const ActionRegistry::Spec& spec,
                        const std::function<void(EditorView&)>& run,
                        const Condition& enabled = {}) const;
    QAction* addCommand(QMenu* menu, const ActionRegistry::Spec& spec,
                        const std::function<void(PatternEditor&)>& run,
                        const Condition& enabled = {}) const;
    /// Calls `show` at each of these signals, and when another document becomes current.
    void follow(const QList<Workspace::Signal>& changes,
                const std::function<void(const EditorView&)>& show) const;
};

} // namespace lifeboat
