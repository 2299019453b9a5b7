#pragma once

#include "document/document.h"
#include "picture/theme.h"

class QWidget;

namespace lifeboat {

/// Asks, with a picture of each, whether to save the pattern as it was last edited or as it has
/// been run since. Enter takes the first. Nothing is called if it is cancelled or `context` goes.
void askWhichGeneration(QWidget* parent, QObject* context, const Document::Drafts& drafts,
                        const Theme& theme,
                        const std::function<void(const Document::Draft&)>& chosen);

} // namespace lifeboat
