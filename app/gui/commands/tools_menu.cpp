#include "commands/commands.h"

#include <QMenu>

namespace lifeboat {

void addToolsMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Menus::tr("&Tools"));
    Workspace& workspace = shell.workspace;
    // In the order of ToolKind.
    shell.actions.addChoice(menu,
                            {{"pencil", Menus::tr("&Pencil"), "P", "pencil"},
                             {"eraser", Menus::tr("&Eraser"), "E", "eraser"},
                             {"line", Menus::tr("&Line"), "L", "slash"},
                             {"rectangle", Menus::tr("&Rectangle"), "R", "square"},
                             {"fill", Menus::tr("&Flood Fill"), "G", "paint-bucket"},
                             {"select", Menus::tr("&Select"), "S", "square-dashed-mouse-pointer"},
                             {"lasso", Menus::tr("L&asso"), "A", "lasso"},
                             {"pan", Menus::tr("Pa&n"), "H", "hand"}},
                            [&](int index) {
                                CanvasSettings settings = workspace.settings();
                                settings.tool = static_cast<ToolKind>(index);
                                workspace.editor().floating.drop();
                                workspace.setSettings(settings);
                            });

    menu->addSeparator();
    const QList<QAction*> mirrors = shell.actions.addChoice(
        menu->addMenu(Menus::tr("&Mirror Drawing")),
        {{"mirror.none", Menus::tr("&Off"), "1"},
         {"mirror.two", Menus::tr("&2 Ways"), "2"},
         {"mirror.four", Menus::tr("&4 Ways"), "4"},
         {"mirror.eight", Menus::tr("&8 Ways"), "8"}},
        [&](int index) { workspace.editor().setSymmetry(static_cast<Symmetry>(index)); });
    QAction* nextState = shell.addCommand(
        menu, {"nextState", Menus::tr("Ne&xt State to Draw"), "N"}, [](Editor& editor) {
            editor.setDrawingState(
                editor.brush().state % (editor.model.snapshot().rule.stateCount() - 1) + 1);
            emit editor.notice(Menus::tr("Drawing state %1").arg(editor.brush().state));
        });
    QAction* cursor =
        shell.actions.addToggle(menu, {"cellCursor", Menus::tr("Cell &Cursor"), "C"}, [&](bool on) {
            workspace.canvas().cellCursor().setOn(on);
            workspace.canvas().setFocus();
            workspace.canvas().update();
            if (on)
                workspace.notify(Menus::tr("Arrows move the cursor, Enter clicks, and Shift with "
                                           "arrows drags. C turns it off."));
        });

    shell.track([=, &workspace](const Editor& editor) {
        mirrors[static_cast<int>(editor.brush().symmetry)]->setChecked(true);
        nextState->setEnabled(editor.model.snapshot().rule.stateCount() > 2);
        cursor->setChecked(workspace.canvas().cellCursor().isOn());
    });
}

} // namespace lifeboat
