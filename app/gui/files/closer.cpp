#include "files/closer.h"

#include "common/ask.h"
#include "files/saver.h"

#include <QMainWindow>

namespace lifeboat {

namespace {

void askToClose(const Shell& shell, Editor& editor, const std::function<void()>& closed,
                const QList<Answer>& otherAnswers) {
    const auto close = [&shell, &editor, closed] {
        shell.workspace.remove(editor);
        closed();
    };
    const auto checkAgain = [&shell, &editor, closed, otherAnswers] {
        askToClose(shell, editor, closed, otherAnswers);
    };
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
        QList<Answer>{{Saver::tr("Save"), QMessageBox::AcceptRole,
                       [&shell, &editor, draft, checkAgain] {
                           Saver(&shell.window, editor.document, draft, checkAgain).save();
                       }},
                      {Saver::tr("Discard"), QMessageBox::DestructiveRole, close}} +
            otherAnswers);
}

QList<Editor*> unsavedEditors(const Workspace& workspace) {
    QList<Editor*> editors = workspace.editors();
    editors.removeIf([](Editor* editor) {
        return !editor->document.isModified() && !editor->document.saving().isRunning();
    });
    return editors;
}

} // namespace

void closeTab(const Shell& shell, Editor& editor) {
    askToClose(shell, editor, [] {}, {});
}

bool mayQuit(const Shell& shell, const std::function<void()>& tryAgain) {
    const QList<Editor*> unsaved = unsavedEditors(shell.workspace);
    if (unsaved.isEmpty())
        return true;
    const auto discardAll = [&shell, tryAgain] {
        for (Editor* editor : unsavedEditors(shell.workspace))
            if (!editor->document.saving().isRunning())
                shell.workspace.remove(*editor);
        tryAgain();
    };
    QList<Answer> otherAnswers;
    if (unsaved.size() > 1)
        otherAnswers.append({Saver::tr("Discard All (%1)").arg(unsaved.size()),
                             QMessageBox::DestructiveRole, discardAll});
    askToClose(shell, *unsaved.first(), tryAgain, otherAnswers);
    return false;
}

} // namespace lifeboat
