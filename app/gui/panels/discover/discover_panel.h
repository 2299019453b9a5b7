#pragma once

#include "shell/panel_site.h"

class QTabWidget;

namespace lifeboat {

/// What each search is given to add its page to the Discover panel.
struct DiscoverSite : PanelSite {
    void addPage(QWidget* page, const QString& title) const;
    /// Opens the panel at that page.
    void bringUp(QWidget* page) const;

    QTabWidget* pages;
};

/// Floats a finding over the canvas, which takes the keyboard.
void pickUpFinding(Workspace& workspace, const Snapshot& cells);

void plugDiscover(const PanelSite& site);

} // namespace lifeboat
