#pragma once

#include <QKeySequence>

class QKeyEvent;

namespace lifeboat {

/// For a letter of another script, the key in the same place on an English keyboard, so that
/// shortcuts work with no Latin layout installed. Empty for any other key.
QKeySequence latinKeyFor(const QKeyEvent& event);

} // namespace lifeboat
