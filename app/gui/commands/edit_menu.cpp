#include "commands/clipboard.h"
#include "commands/commands.h"
#include "common/ask.h"
#include "dialogs/application/preferences_dialog.h"
#include "dialogs/document/random_fill_dialog.h"
#include "dialogs/export/export_source.h"
#include "dialogs/export/picture_clipboard.h"
#include "pattern/soup.h"

#include <QMainWindow>
#include <QMenu>

namespace lifeboat {
namespace {

// A selection is filled in place. Otherwise the soup is a new start: a bounded world is filled
// whole, and an endless one as far as it is in sight.
void fillAtRandom(Editor& editor, const SoupRecipe& recipe) {
    const Topology& world = editor.model.snapshot().topology;
    const Camera& camera = editor.navigator.camera();
    const Rect inSight = camera.visibleCells().intersected(
        Rect::spanning(camera.centre(), camera.centre()).grown(4096));
    const bool wholeWorld =
        world.isFinite() && Count(world.width) * Count(world.height) <= maxSoupArea / 4;
    const bool selected = !editor.selection.empty();
    const Rect area = selected     ? editor.selection.mask().bounds()
                      : wholeWorld ? world.bounds()
                                   : inSight.intersected(world.bounds());
    if (area.empty()) {
        emit editor.notice(
            Menus::tr("None of the world is in sight, so there is nothing to fill."));
        return;
    }
    editor.task.start(
        [area, recipe](Progress& progress) { return makeSoup(area, recipe, &progress); },
        [&editor, selected](const Pattern& soup) {
            if (selected)
                editor.selection.fill(Menus::tr("Random Fill"), soup);
            else
                editor.model.restart(Menus::tr("Random Fill"), soup);
        });
}

void addUndoCommands(const Shell& shell, QMenu* menu) {
    QAction* undo = shell.addCommand(menu, {"undo", Menus::tr("&Undo"), "Ctrl+Z", "undo-2"},
                                     [](Editor& editor) {
                                         editor.release();
                                         editor.model.undo();
                                     });
    QAction* redo =
        shell.addCommand(menu, {"redo", Menus::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo-2"},
                         [](Editor& editor) { editor.model.redo(); });
    shell.track([undo, redo](const Editor& editor) {
        const Frame& frame = editor.model.frame();
        undo->setEnabled(!frame.undoLabel.isEmpty());
        redo->setEnabled(!frame.redoLabel.isEmpty());
        undo->setText(Menus::tr("&Undo %1").arg(frame.undoLabel).trimmed());
        redo->setText(Menus::tr("&Redo %1").arg(frame.redoLabel).trimmed());
    });
}

void addClipboardCommands(const Shell& shell, QMenu* menu) {
    auto* clipboard = new Clipboard(shell);
    QAction* cut =
        shell.addCommand(menu, {"cut", Menus::tr("Cu&t"), "Ctrl+X"}, [clipboard](Editor& editor) {
            editor.model.pause();
            clipboard->copy(editor);
            editor.selection.erase(Menus::tr("Cut"));
        });
    shell.addCommand(menu, {"copy", Menus::tr("&Copy"), "Ctrl+C"},
                     [clipboard](Editor& editor) { clipboard->copy(editor); });
    shell.addCommand(menu, {"copyImage", Menus::tr("Copy as &Image"), "Ctrl+Shift+C"},
                     [&shell, job = shell.addJob(Menus::tr("Drawing…"))](Editor& editor) {
                         copyAsImage(exportSourceOf(editor), *job, [&shell] {
                             shell.workspace.notify(Menus::tr("Copied the picture"));
                         });
                     });
    shell.addCommand(menu, {"paste", Menus::tr("&Paste"), "Ctrl+V"},
                     [clipboard](Editor& editor) { clipboard->paste(editor); });

    const QStringList modes{Menus::tr("Or"), Menus::tr("Copy"), Menus::tr("Xor")};
    QAction* mode = shell.addCommand(
        menu, {"pasteMode", Menus::tr("Next Paste &Mode"), "V"}, [modes](Editor& editor) {
            editor.floating.setMode(static_cast<PasteMode>(
                (static_cast<int>(editor.floating.mode()) + 1) % modes.size()));
        });
    mode->setToolTip(
        Menus::tr("Paste mode (V): Or adds cells, Copy also clears the box, Xor flips cells"));
    shell.track([cut, mode, modes](const Editor& editor) {
        cut->setEnabled(!editor.selection.empty());
        mode->setEnabled(editor.floating.isActive());
        mode->setIconText(
            Menus::tr("Mode: %1").arg(modes[static_cast<int>(editor.floating.mode())]));
    });
}

} // namespace

void addEditMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Menus::tr("&Edit"));
    addUndoCommands(shell, menu);
    menu->addSeparator();
    addClipboardCommands(shell, menu);

    menu->addSeparator();
    shell.addCommand(menu, {"randomFill", Menus::tr("Random &Fill…"), "Ctrl+D", "dices"},
                     [&](Editor& editor) {
                         openDialog(new RandomFillDialog(&shell.window), &editor,
                                    [&editor](const RandomFillDialog& chosen) {
                                        fillAtRandom(editor, chosen.recipe());
                                    });
                     });
    shell.addCommand(menu, {"randomAgain", Menus::tr("Random Fill &Again"), "D"},
                     [](Editor& editor) { fillAtRandom(editor, RandomFillDialog::lastRecipe()); });
    shell.addCommand(menu, {"clear", Menus::tr("C&lear"), "Ctrl+Del", "trash-2"},
                     [](Editor& editor) { editor.clear(); });

    menu->addSeparator();
    shell.actions.add(menu, {"preferences", Menus::tr("Prefere&nces…"), "Ctrl+,"},
                      [&] { openDialog(new PreferencesDialog(shell.preferences, &shell.window)); });
}

} // namespace lifeboat
