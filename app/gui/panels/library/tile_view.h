#pragma once

#include <QListView>

namespace lifeboat {

/// The frameless, scrolling list in which the library and the searches show their tiles.
class TileView : public QListView {
public:
    /// What it is called to take a tile's cells in hand.
    static QString pickUpText() { return tr("Pick Up to Stamp"); }

    /// It is shown while there are no tiles.
    void setEmptyText(const QString& text);

protected:
    explicit TileView(QWidget* parent);

    void paintEvent(QPaintEvent* event) override;

private:
    QString emptyText_;
};

} // namespace lifeboat
