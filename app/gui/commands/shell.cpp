#include "commands/shell.h"

#include <QMainWindow>
#include <QMenuBar>

namespace lifeboat {

QMenu* Shell::addMenu(const QString& title) const {
    return window.menuBar()->addMenu(title);
}

BackgroundJob* Shell::addJob(const QString& label) const {
    auto* job = new BackgroundJob(&window);
    activity.watch(*job, label);
    QObject::connect(job, &BackgroundJob::failed, &workspace, &Workspace::notify);
    return job;
}

QAction* Shell::addCommand(QMenu* menu, const ActionRegistry::Spec& spec,
                           const std::function<void(Editor&)>& run) const {
    return actions.add(menu, spec, [this, run] {
        Editor& editor = workspace.editor();
        // A key pressed in mid-drag would otherwise change the ground under the gesture.
        if (editor.sketch().mask)
            editor.release();
        editor.attempt([&] { run(editor); });
    });
}

void Shell::track(const std::function<void(const Editor&)>& show) const {
    QObject::connect(&workspace, &Workspace::changed, &workspace,
                     [this, show] { show(workspace.editor()); });
}

} // namespace lifeboat
