#include "panels/library/library_plug.h"

#include "panels/library/library_panel.h"
#include "shell/panel_site.h"

#include <QMenu>

namespace lifeboat {

void plugLibrary(const PanelSite& site) {
    Workspace& workspace = site.shell.workspace;
    auto* panel = new LibraryPanel;
    site.dock->setWidget(panel);
    site.followTheme(panel);
    QObject::connect(panel, &LibraryPanel::message, &workspace, &Workspace::notify);
    QObject::connect(panel, &LibraryPanel::stampRequested, &workspace,
                     [&workspace](const PatternFile& file) {
                         workspace.view().pickUp(file.snapshot);
                         workspace.canvas().setFocus();
                     });
    QObject::connect(panel, &LibraryPanel::openRequested, &workspace,
                     [&workspace](const PatternFile& file) {
                         workspace.notify({});
                         workspace.documents().add(StoredWork::of(file));
                     });

    site.addToggle({"library", LibraryPanel::tr("&Library"), "Ctrl+L", "library-big"});
    site.shell.actions.add(site.menu,
                           {"findPattern", LibraryPanel::tr("&Find a Pattern"), "Ctrl+F; /"},
                           [dock = site.dock, panel] {
                               dock->bringUp();
                               panel->focusSearch();
                           });
    site.shell.addCommand(
        site.menu, {"addStamp", LibraryPanel::tr("&Add to My Library…"), "Ctrl+B"},
        [dock = site.dock, panel](PatternEditor& editor) {
            dock->bringUp();
            editor.withChosen([panel](const Snapshot& chosen) { panel->addStamp({chosen}); });
        });
    site.shell.actions.add(site.menu,
                           {"addFolder", LibraryPanel::tr("Add a F&older to the Library…")},
                           [dock = site.dock, panel] {
                               dock->bringUp();
                               panel->addFolder();
                           });
    site.menu->addSeparator();
}

} // namespace lifeboat
