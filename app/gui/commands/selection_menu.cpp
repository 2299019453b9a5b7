#include "commands/commands.h"

#include <QMainWindow>
#include <QMenu>

namespace lifeboat {
namespace {

// These work on a floating paste if there is one, and else on the selection.
QList<QAction*> addTurningCommands(const Shell& shell, QMenu* menu) {
    const std::pair<ActionRegistry::Spec, Orientation> turns[] = {
        {{"rotateClockwise", Menus::tr("&Rotate Clockwise"), ">", "rotate-cw"},
         Orientation::clockwise()},
        {{"rotateAnticlockwise", Menus::tr("Rotate Anticlock&wise"), "<", "rotate-ccw"},
         Orientation::anticlockwise()},
        {{"flipLeftRight", Menus::tr("Flip &Left to Right"), "X", "flip-vertical-2"},
         Orientation::leftRight()},
        {{"flipTopBottom", Menus::tr("Flip &Top to Bottom"), "Y", "flip-horizontal-2"},
         Orientation::topBottom()}};
    QList<QAction*> added;
    for (const auto& [spec, turn] : turns)
        added << shell.addCommand(menu, spec, [turn = turn](Editor& editor) {
            if (editor.floating.isActive())
                editor.floating.orient(turn);
            else
                editor.selection.orient(turn);
        });
    added << shell.addCommand(menu,
                              {"advance", Menus::tr("Ad&vance by Itself"), "]", "chevrons-right"},
                              [](Editor& editor) {
                                  if (editor.floating.isActive())
                                      editor.floating.step(1);
                                  else
                                      editor.selection.advance();
                              });
    return added;
}

QList<QAction*> addNudges(const Shell& shell, QMenu* menu) {
    const std::pair<ActionRegistry::Spec, Point> nudges[] = {
        {{"nudgeLeft", Menus::tr("&Left"), "Alt+Left"}, {-1, 0}},
        {{"nudgeRight", Menus::tr("&Right"), "Alt+Right"}, {1, 0}},
        {{"nudgeUp", Menus::tr("&Up"), "Alt+Up"}, {0, -1}},
        {{"nudgeDown", Menus::tr("&Down"), "Alt+Down"}, {0, 1}}};
    QList<QAction*> added;
    for (const auto& [spec, by] : nudges)
        added << shell.addCommand(menu, spec, [by = by](Editor& editor) {
            if (editor.floating.isActive())
                editor.floating.moveTo(editor.floating.centre() + by);
            else
                editor.selection.move(by);
        });
    return added;
}

} // namespace

void addSelectionMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Menus::tr("&Selection"));
    shell.addCommand(menu, {"selectAll", Menus::tr("Select &All"), "Ctrl+A"},
                     [](Editor& editor) { editor.selection.selectAll(); });
    shell.actions.add(menu, {"escape", Menus::tr("D&eselect or Cancel"), "Esc", "x"}, [&] {
        const bool cancelled = shell.activity.isVisible() && shell.activity.cancel();
        if (!cancelled && !shell.workspace.editor().escape())
            shell.window.setWindowState(shell.window.windowState() & ~Qt::WindowFullScreen);
        shell.workspace.canvas().setFocus();
    });
    const QList<QAction*> needSelection{
        shell.addCommand(menu, {"shrink", Menus::tr("&Shrink to Fit"), "Shift+S"},
                         [](Editor& editor) { editor.selection.shrinkToFit(); }),
        shell.addCommand(menu, {"delete", Menus::tr("&Delete"), "Del", "trash-2"},
                         [](Editor& editor) { editor.selection.erase(Menus::tr("Delete")); }),
        shell.addCommand(menu, {"crop", Menus::tr("&Crop to Selection"), "Shift+Del"},
                         [](Editor& editor) { editor.selection.cropTo(); })};
    menu->addSeparator();
    QList<QAction*> needEither = addTurningCommands(shell, menu);
    QAction* phaseBack =
        shell.addCommand(menu, {"phaseBack", Menus::tr("Step the Paste &Back"), "["},
                         [](Editor& editor) { editor.floating.step(-1); });
    needEither += addNudges(shell, menu->addMenu(Menus::tr("&Nudge")));

    shell.track([=](const Editor& editor) {
        for (QAction* action : needSelection)
            action->setEnabled(!editor.selection.empty());
        for (QAction* action : needEither)
            action->setEnabled(!editor.selection.empty() || editor.floating.isActive());
        phaseBack->setEnabled(editor.floating.isActive());
    });
}

} // namespace lifeboat
