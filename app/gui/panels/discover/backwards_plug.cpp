#include "common/ask.h"
#include "dialogs/export/export_dialog.h"
#include "panels/discover/backwards_page.h"
#include "panels/discover/discover_panel.h"

#include <QMainWindow>

namespace lifeboat {
namespace {

void offerAtTheStart(const Shell& shell, QAction* runBackwards) {
    Workspace& workspace = shell.workspace;
    const QString message = BackwardsPage::tr("This is the start. What could have come before it?");
    // The step has only been sent, so the frame is still the one that the user stepped from.
    QObject::connect(
        shell.actions["stepBack"], &QAction::triggered, &workspace,
        [&workspace, message, runBackwards] {
            const Frame& frame = workspace.model().frame();
            if (frame.snapshot.generation == frame.earliest && !frame.snapshot.pattern.empty() &&
                canRunBackwards(frame.snapshot.rule))
                workspace.offer(message, {BackwardsPage::tr("Run Backwards"),
                                          [runBackwards] { runBackwards->trigger(); }});
        });
    shell.follow({&Workspace::frameChanged}, [&workspace, message](const EditorView& view) {
        if (view.model.generation() > view.model.frame().earliest)
            workspace.withdraw(message);
    });
}

void connectFindings(const Shell& shell, BackwardsPage* page) {
    Workspace& workspace = shell.workspace;
    QObject::connect(page, &BackwardsPage::openRequested, &workspace,
                     [&workspace](const Snapshot& ancestor, const Metadata& metadata) {
                         // At the usual speed, the pattern would be gone before it was seen.
                         workspace.documents().add({ancestor, metadata}).model.setSpeed(2);
                         workspace.canvas().setFocus();
                     });
    QObject::connect(
        page, &BackwardsPage::pickUpRequested, &workspace,
        [&workspace](const Snapshot& ancestor) { pickUpFinding(workspace, ancestor); });
    QObject::connect(page, &BackwardsPage::exportRequested, &workspace,
                     [&shell, &workspace](const ExportSource& source) {
                         openDialog(new ExportDialog(source, &shell.window), &workspace,
                                    [&workspace](const ExportDialog& done) {
                                        workspace.notify(done.outcome());
                                    });
                     });
}

} // namespace

void plugBackwards(const DiscoverSite& site) {
    auto* page = new BackwardsPage;
    site.addPage(page, BackwardsPage::tr("Backwards"));
    site.followTheme(page);
    site.shell.activity.watch(page->job(), BackwardsPage::tr("Running backwards"));
    QAction* runBackwards = site.shell.addCommand(
        site.menu, {"runBackwards", BackwardsPage::tr("Run &Backwards")},
        [site, page](PatternEditor& editor) {
            site.bringUp(page);
            editor.model.pause();
            editor.withChosen([page, &document = editor.document](const Snapshot& target) {
                page->search(target, document.title(), document.baseName());
            });
        });
    QObject::connect(page, &BackwardsPage::targetWanted, runBackwards, &QAction::trigger);
    connectFindings(site.shell, page);
    offerAtTheStart(site.shell, runBackwards);
}

} // namespace lifeboat
