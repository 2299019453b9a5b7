#pragma once

#include <QKeySequence>

class QWidget;

namespace lifeboat {

/// A tooltip such as "Census (F7): lists…" with another key, or none, in place of the one that it
/// names. One that does not name `before` stays as it is.
QString withKeyChanged(QString tip, const QKeySequence& before, const QKeySequence& after);

/// Gives a widget a tooltip that ends in whatever key the window's command has at the time.
void setToolTipWithKey(QWidget* widget, const QString& tip, const QString& actionId);
/// Likewise, with the first key of each of several commands.
void setToolTipWithKeys(QWidget* widget, const QString& tip, const QStringList& actionIds);

} // namespace lifeboat
