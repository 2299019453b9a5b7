#pragma once

#include "shell/shell.h"

namespace lifeboat {

/// Closes the tab, once any unsaved edits are saved or given up.
void closeTab(const Shell& shell, PatternEditor& editor);

/// The documents that quitting has to ask about, or wait for.
QList<PatternEditor*> unsavedEditors(const OpenDocuments& documents);

/// True if nothing is unsaved. Otherwise it asks about one document, and calls `tryAgain` once that
/// one is dealt with.
bool mayQuit(const Shell& shell, const std::function<void()>& tryAgain);

} // namespace lifeboat
