#include "commands/commands.h"
#include "commands/recent_menu.h"
#include "common/ask.h"
#include "dialogs/document/properties_dialog.h"
#include "dialogs/document/world_dialog.h"
#include "dialogs/export/export_dialog.h"
#include "files/closer.h"
#include "files/opener.h"
#include "files/saver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace lifeboat {

namespace {

void duplicateTab(Workspace& workspace, PatternEditor& editor) {
    editor.model.whenConfirmed(&editor, [&workspace, &editor](const Frame& frame) {
        Metadata metadata = editor.document.metadata();
        metadata.name = Menus::tr("Copy of %1").arg(editor.document.title()).toStdString();
        PatternEditor& copy = workspace.documents().add({frame.snapshot});
        // Named afterwards, so that it counts as unsaved.
        copy.document.setMetadata(metadata);
        copy.model.setStep(editor.model.stepSize());
        const Navigator& original = EditorView::of(editor).navigator;
        workspace.view().navigator.lookAt(original.camera().centre(), original.cellSize());
    });
}

void addTabCommands(const Shell& shell, QMenu* menu) {
    Workspace& workspace = shell.workspace;
    shell.addCommand(menu, {"duplicateTab", Menus::tr("&Duplicate Tab"), "Ctrl+Shift+D"},
                     [&](PatternEditor& editor) { duplicateTab(workspace, editor); });
    shell.actions.add(menu, {"nextTab", Menus::tr("&Next Tab"), "Ctrl+Tab; Ctrl+PgDown"},
                      [&] { workspace.documents().cycle(1); });
    shell.actions.add(menu,
                      {"previousTab", Menus::tr("&Previous Tab"), "Ctrl+Shift+Tab; Ctrl+PgUp"},
                      [&] { workspace.documents().cycle(-1); });
    menu->addSeparator();
    addCompareCommands(shell, menu);
}

} // namespace

void withExportSource(const Canvas& canvas, const std::function<void(const ExportSource&)>& use) {
    const EditorView& view = canvas.view();
    const auto ages = std::make_shared<const CellAges>(canvas.ages());
    view.model.whenConfirmed(&view.editor, [&view, ages, use](const Frame& frame) {
        const Document& document = view.editor.document;
        use({frame.snapshot, document.metadata(), frame.selection.mask,
             view.navigator.camera().visibleCells(), view.settings.theme, document.baseName(),
             ages});
    });
}

void addFileMenu(const Shell& shell, Opener& opener) {
    QMenu* menu = shell.addMenu(Menus::tr("&File"));
    Workspace& workspace = shell.workspace;
    shell.actions.add(menu, {"blankPage", Menus::tr("&New Pattern"), "Ctrl+T", "file-plus"}, [&] {
        workspace.documents().add({});
        if (!shell.actions["pencil"]->isChecked())
            shell.actions["pencil"]->trigger();
        workspace.notify(Menus::tr("Click or drag to draw some cells, then press Play."));
    });
    shell.addCommand(menu, {"new", Menus::tr("New &World…"), "Ctrl+N"}, [&](PatternEditor& editor) {
        openDialog(
            new WorldDialog(WorldDialog::Purpose::New, editor.model.snapshot(), &shell.window),
            &workspace, [&](const WorldDialog& chosen) {
                workspace.documents().add({{{}, chosen.rule(), chosen.topology()}});
            });
    });
    shell.actions.add(menu, {"open", Menus::tr("&Open…"), "Ctrl+O", "folder-open"},
                      [&] { opener.browse(); });
    menu->addMenu(new RecentMenu(workspace, opener, menu));
    shell.actions.add(menu, {"openClipboard", Menus::tr("Open Clip&board"), "Ctrl+Shift+O"}, [&] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            opener.open(*data, Menus::tr("the clipboard"));
        else
            workspace.notify(Menus::tr("The clipboard is empty."));
    });

    menu->addSeparator();
    shell.addCommand(menu, {"save", Menus::tr("&Save"), "Ctrl+S", "save"},
                     [&](PatternEditor& editor) { saveShown(shell, editor, &Saver::save); });
    shell.addCommand(menu, {"saveAs", Menus::tr("Save &As…"), "Ctrl+Shift+S"},
                     [&](PatternEditor& editor) { saveShown(shell, editor, &Saver::saveAs); });
    const auto showExport = [&](const ExportSource& source) {
        openDialog(new ExportDialog(source, &shell.window), &workspace,
                   [&](const ExportDialog& done) { workspace.notify(done.outcome()); });
    };
    shell.addCommand(menu, {"export", Menus::tr("&Export a Picture…"), "Ctrl+E"},
                     [&workspace, showExport](EditorView&) {
                         withExportSource(workspace.canvas(), showExport);
                     });
    shell.addCommand(menu, {"properties", Menus::tr("&Properties…"), "Ctrl+I"},
                     [&](PatternEditor& editor) {
                         openDialog(new PropertiesDialog(editor.document.metadata(), &shell.window),
                                    &editor, [&editor](const PropertiesDialog& edited) {
                                        editor.document.setMetadata(edited.metadata());
                                    });
                     });
    QObject::connect(
        &workspace.documents(), &OpenDocuments::added, &workspace, [&](PatternEditor* editor) {
            QObject::connect(
                &editor->document.saving(), &BackgroundJob::failed, editor,
                [&shell](const QString& why) {
                    tell(
                        &shell.window, Menus::tr("Could not save"),
                        Menus::tr("%1\n\nNothing on disk has changed, and your work is still here.")
                            .arg(why));
                });
        });

    menu->addSeparator();
    addTabCommands(shell, menu->addMenu(Menus::tr("&Tabs")));
    shell.addCommand(menu, {"close", Menus::tr("&Close Tab"), "Ctrl+W"},
                     [&](PatternEditor& editor) { closeTab(shell, editor); });
    QObject::connect(&workspace, &Workspace::closeRequested, &workspace,
                     [&](PatternEditor* editor) { closeTab(shell, *editor); });
    shell.actions.add(menu, {"quit", Menus::tr("&Quit"), "Ctrl+Q; Q"},
                      [&] { shell.window.close(); });
}

} // namespace lifeboat
