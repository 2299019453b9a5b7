#pragma once

#include <QListWidget>

namespace lifeboat {

/// The roomy list at a dialog's left side.
class ChoiceList : public QListWidget {
public:
    explicit ChoiceList(const QString& accessibleName) {
        setAccessibleName(accessibleName);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedWidth(27 * fontMetrics().averageCharWidth());
        setProperty("roomy", true);
        ensurePolished(); // Or rows that are laid out before it is shown get no padding.
    }
};

} // namespace lifeboat
