#include "panels/discover/discover_panel.h"

#include "panels/discover/backwards_page.h"
#include "panels/discover/collisions_page.h"
#include "panels/discover/soup_plug.h"

#include <QTabBar>
#include <QTabWidget>

namespace lifeboat {

void DiscoverSite::addPage(QWidget* page, const QString& title) const {
    pages->addTab(page, title);
}

void DiscoverSite::bringUp(QWidget* page) const {
    pages->setCurrentWidget(page);
    dock->bringUp();
}

void pickUpFinding(Workspace& workspace, const Snapshot& cells) {
    workspace.view().pickUp(detached(cells));
    workspace.canvas().setFocus();
}

void plugDiscover(const PanelSite& site) {
    const DiscoverSite discover{site, new QTabWidget};
    discover.pages->setDocumentMode(true);
    discover.pages->tabBar()->setExpanding(true);
    site.dock->setWidget(discover.pages);
    site.addToggle({"discover", QTabWidget::tr("Show &Discover"), "F12", "sparkles"});
    site.shell.actions["discover"]->setIconText(QTabWidget::tr("Discover"));
    site.menu->addSeparator();
    plugSoups(discover);
    plugCollisions(discover);
    plugBackwards(discover);
}

} // namespace lifeboat
