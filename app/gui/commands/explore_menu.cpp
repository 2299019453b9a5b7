#include "commands/commands.h"
#include "panels/analysis/inspection.h"

#include <QMenu>

namespace lifeboat {
namespace {

void addExplainToggle(const Shell& shell, QMenu* menu) {
    auto* inspection = new Inspection(shell.workspace);
    shell.actions
        .addToggle(menu, {"explain", Menus::tr("&Explain"), "W", "circle-question-mark"},
                   [inspection](bool on) { inspection->setExplaining(on); })
        ->setToolTip(Menus::tr("Explain (W): shows which cells change next, and why"));
}

void addForecastCommands(const Shell& shell, QMenu* menu) {
    const auto setOn = [&shell](bool on) {
        PatternEditor& editor = shell.workspace.editor();
        editor.setForecast(on, editor.forecast.distance());
    };
    QAction* forecast = shell.actions.addToggle(
        menu, {"forecast", Menus::tr("&Forecast"), "T", "telescope"}, setOn);
    forecast->setToolTip(Menus::tr("Forecast (T): shows, faintly, where the cells will be"));
    // The timeline then gives its distance field the keyboard.
    shell.actions.add(shell.actions.menuOf("nextGeneration"),
                      {"forecastDistance", Menus::tr("Forecast &Distance"), "Shift+T"},
                      [setOn] { setOn(true); });
    shell.follow({&Workspace::forecastChanged}, [forecast](const EditorView& view) {
        forecast->setChecked(view.editor.forecast.isOn());
    });
}

} // namespace

void addExploreMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Menus::tr("E&xplore"));
    addPanels(shell, menu->addMenu(Menus::tr("&Library")), PanelHome::Library);
    addPanels(shell, menu->addMenu(Menus::tr("&Discover")), PanelHome::Discover);
    menu->addSeparator();
    addPanels(shell, menu, PanelHome::Explore);
    addExplainToggle(shell, menu);
    addForecastCommands(shell, menu);
    menu->addSeparator();
    addWatchingCommands(shell, menu);
}

} // namespace lifeboat
