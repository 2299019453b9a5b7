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
        setStyleSheet("QListView { border: 1px solid palette(mid); border-radius: 6px;"
                      "  padding: 3px; background: palette(base); outline: none; }"
                      "QListView:focus { border-color: palette(link); }"
                      "QListView::item { padding: 5px 6px; border-radius: 4px; }"
                      "QListView::item:selected { background: palette(highlight);"
                      "  color: palette(text); }");
    }
};

} // namespace lifeboat
