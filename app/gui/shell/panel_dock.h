#pragma once

#include <QDockWidget>

namespace lifeboat {

/// A panel's place in the window, with a quiet title and a button that closes it.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    /// `name` identifies it in the saved layout. Where a tab already gives the title, `purpose`
    /// heads it.
    PanelDock(const char* name, const QString& title, const QString& purpose);

    /// Shows it, in front of the panels that share its place.
    void bringUp();
    /// Closes it if it is in front, and else brings it up.
    void toggle();

private:
    bool inFront_ = false;
};

} // namespace lifeboat
