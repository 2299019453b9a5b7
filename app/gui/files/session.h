#pragma once

#include "shell/workspace.h"

namespace lifeboat {

/// A tab as it was when the program last ended.
struct StoredTab {
    /// Gives a newly opened tab its view and speed back.
    void restore(EditorView& view) const;

    QString pattern;     ///< A PATTERN argument.
    bool isCopy = false; ///< Saving does not go back to it.
    bool isCurrent = false;
    bool runs = false;
    double speed = 0;
    Point centre{};
    double cellSize = 0; ///< 0 if the pattern is to be fitted.
    int tracking = 0;    ///< A Navigator::Tracking.
};

/// Those that can be opened again: they have a file, or are copies of a PATTERN argument.
QList<StoredTab> tabsOf(const OpenDocuments& documents);
/// They are kept in the settings.
void storeTabs(const QList<StoredTab>& tabs);
QList<StoredTab> storedTabs();

} // namespace lifeboat
