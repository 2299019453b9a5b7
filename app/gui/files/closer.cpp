#include "closer.h"

#include "ask.h"
#include "saver.h"

#include <QMainWindow>

namespace lifeboat {

void closeTab(const Shell& shell, Editor& editor, const std::function<void()>& closed) {
    const auto close = [&shell, &editor, closed] {
        shell.workspace.remove(editor);
        closed();
    };
    const auto checkAgain = [&shell, &editor, closed] { closeTab(shell, editor, closed); };
    if (BackgroundJob& saving = editor.document.saving(); saving.isRunning()) {
        QObject::connect(
            &saving, &BackgroundJob::runningChanged, &editor, checkAgain,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    if (!editor.document.isModified()) {
        close();
        return;
    }
    shell.workspace.activate(editor);
    editor.model.pause();
    const Document::Draft draft = editor.document.lastEdit();
    QString detail = Saver::tr("Unless you save them, they will be lost.");
    if (draft.snapshot.generation != editor.model.generation())
        detail +=
            '\n' + Saver::tr("Save keeps the pattern as you last edited it, at generation %L1.")
                       .arg(draft.snapshot.generation);
    ask(&shell.window, &editor, Saver::tr("Save the changes to %1?").arg(editor.document.title()),
        detail,
        {{Saver::tr("Save"), QMessageBox::AcceptRole,
          [&shell, &editor, draft, checkAgain] {
              Saver(&shell.window, editor.document, draft, checkAgain).save();
          }},
         {Saver::tr("Discard"), QMessageBox::DestructiveRole, close}});
}

bool mayQuit(const Shell& shell, const std::function<void()>& tryAgain) {
    for (Editor* editor : shell.workspace.editors()) {
        if (editor->document.isModified() || editor->document.saving().isRunning()) {
            closeTab(shell, *editor, tryAgain);
            return false;
        }
    }
    return true;
}

} // namespace lifeboat
