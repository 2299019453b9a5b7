#include "commands/commands.h"
#include "panels/analysis/census_panel.h"
#include "panels/analysis/identify_panel.h"
#include "panels/analysis/population_panel.h"
#include "panels/analysis/settle_watcher.h"
#include "panels/library/library_panel.h"
#include "window/inspection.h"
#include "window/panel_dock.h"

#include <QMainWindow>
#include <QMenu>

namespace lifeboat {
namespace {

template <class Panel>
void followTheme(Workspace& workspace, Panel* panel) {
    QObject::connect(&workspace, &Workspace::settingsChanged, panel,
                     [&workspace, panel] { panel->setTheme(workspace.settings().theme); });
}

template <class Part>
void followModel(Workspace& workspace, Part* part) {
    QObject::connect(&workspace, &Workspace::currentChanged, part,
                     [&workspace, part] { part->setModel(&workspace.model()); });
}

void addPanelToggle(const Shell& shell, QMenu* menu, const ActionRegistry::Spec& spec,
                    PanelDock* dock) {
    QAction* action = shell.actions.addToggle(menu, spec, [dock](bool) { dock->toggle(); });
    QObject::connect(dock, &QDockWidget::visibilityChanged, action, &QAction::setChecked);
}

PanelDock* addLibrary(const Shell& shell, QMenu* menu) {
    Workspace& workspace = shell.workspace;
    auto* panel = new LibraryPanel;
    auto* dock = new PanelDock("libraryDock", Menus::tr("Library"),
                               Menus::tr("Patterns to stamp or open"), panel);
    shell.window.addDockWidget(Qt::RightDockWidgetArea, dock);
    followTheme(workspace, panel);
    QObject::connect(panel, &LibraryPanel::message, &workspace, &Workspace::notify);
    QObject::connect(panel, &LibraryPanel::stampRequested, &workspace,
                     [&workspace](const PatternFile& file) {
                         workspace.editor().pickUp(file.snapshot);
                         workspace.canvas().setFocus();
                     });
    QObject::connect(panel, &LibraryPanel::openRequested, &workspace,
                     [&workspace](const PatternFile& file) {
                         workspace.notify({});
                         workspace.add(StoredWork::of(file));
                     });

    addPanelToggle(shell, menu, {"library", Menus::tr("&Library"), "Ctrl+L", "library-big"}, dock);
    shell.actions.add(menu, {"findPattern", Menus::tr("&Find a Pattern"), "Ctrl+F; /"},
                      [dock, panel] {
                          dock->bringUp();
                          panel->focusSearch();
                      });
    shell.addCommand(menu, {"addStamp", Menus::tr("&Add to My Library…"), "Ctrl+B"},
                     [dock, panel](Editor& editor) {
                         dock->bringUp();
                         panel->addStamp({editor.chosen()});
                     });
    shell.actions.add(menu, {"addFolder", Menus::tr("Add a F&older to the Library…")},
                      [dock, panel] {
                          dock->bringUp();
                          panel->addFolder();
                      });
    return dock;
}

// A closed panel that shares the library's place, so that all of them fit a small window.
PanelDock* dockBehind(const Shell& shell, PanelDock* library, PanelDock* dock) {
    shell.window.tabifyDockWidget(library, dock);
    dock->hide();
    return dock;
}

void addIdentify(const Shell& shell, QMenu* menu, PanelDock* library) {
    auto* panel = new IdentifyPanel;
    PanelDock* dock = dockBehind(shell, library,
                                 new PanelDock("identifyDock", Menus::tr("Identify"),
                                               Menus::tr("What the pattern is"), panel));
    followTheme(shell.workspace, panel);
    QAction* identify = shell.addCommand(menu, {"identify", Menus::tr("&Identify"), "F6"},
                                         [dock, panel](Editor& editor) {
                                             dock->bringUp();
                                             panel->identify(editor.chosen());
                                         });
    QObject::connect(&shell.workspace, &Workspace::currentChanged, panel, &IdentifyPanel::clear);
    QObject::connect(&shell.workspace, &Workspace::added, panel, [panel](Editor* editor) {
        QObject::connect(&editor->model, &LifeModel::edited, panel, &IdentifyPanel::clear);
    });
    QObject::connect(panel, &IdentifyPanel::identifyRequested, identify, &QAction::trigger);
}

void addCensus(const Shell& shell, QMenu* menu, PanelDock* library) {
    Workspace& workspace = shell.workspace;
    auto* panel = new CensusPanel;
    PanelDock* dock = dockBehind(
        shell, library,
        new PanelDock("censusDock", Menus::tr("Census"), Menus::tr("What it settles into"), panel));
    followTheme(workspace, panel);
    followModel(workspace, panel);
    QObject::connect(panel, &CensusPanel::highlightRequested, &workspace,
                     [&workspace](const Pattern& cells) {
                         Editor& editor = workspace.editor();
                         editor.highlight(cells);
                         if (!editor.navigator.camera().visibleCells().contains(cells.bounds()))
                             editor.navigator.fit(cells.bounds());
                     });
    shell.actions.add(menu, {"census", Menus::tr("&Census"), "F7"}, [dock, panel] {
        dock->bringUp();
        panel->takeCensus();
    });
}

void addPopulation(const Shell& shell, QMenu* menu) {
    auto* panel = new PopulationPanel;
    auto* dock = new PanelDock("populationDock", Menus::tr("Population"),
                               Menus::tr("Live cells over time"), panel);
    shell.window.addDockWidget(Qt::BottomDockWidgetArea, dock);
    shell.window.resizeDocks({dock}, {190}, Qt::Vertical);
    dock->hide();
    followModel(shell.workspace, panel);
    QObject::connect(panel, &PopulationPanel::message, &shell.workspace, &Workspace::notify);
    addPanelToggle(shell, menu, {"population", Menus::tr("&Population Graph"), "F8"}, dock);
}

} // namespace

void addExploreMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Menus::tr("E&xplore"));
    shell.window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    shell.window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    PanelDock* library = addLibrary(shell, menu);
    menu->addSeparator();
    addIdentify(shell, menu, library);
    addCensus(shell, menu, library);
    addPopulation(shell, menu);
    // The keyboard's way to close panels that have no toggle.
    shell.actions.add(menu, {"closePanels", Menus::tr("Close Panel&s"), "Shift+Esc"},
                      [&shell, library] {
                          for (PanelDock* dock : shell.window.findChildren<PanelDock*>())
                              if (dock != library)
                                  dock->close();
                      });

    menu->addSeparator();
    auto* inspection = new Inspection(shell.workspace);
    shell.actions.addToggle(menu, {"explain", Menus::tr("&Explain the Next Step"), "W"},
                            [inspection](bool on) { inspection->setExplaining(on); });
    auto* watcher = new SettleWatcher(&shell.window);
    followModel(shell.workspace, watcher);
    QObject::connect(watcher, &SettleWatcher::message, &shell.workspace, &Workspace::notify);
    shell.actions.addToggle(menu, {"pauseWhenSettled", Menus::tr("Pause &When Settled")},
                            [watcher](bool on) { watcher->setEnabled(on); });
}

} // namespace lifeboat
