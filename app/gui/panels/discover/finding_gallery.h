#pragma once

#include "panels/discover/finding_list.h"
#include "panels/discover/projector.h"
#include "panels/library/tile_view.h"

#include <QTimer>

namespace lifeboat {

class FindingDelegate;

/// What a search has found, as animated tiles under headings. No timer runs unless something that
/// moves is in sight.
class FindingGallery : public TileView {
    Q_OBJECT

public:
    explicit FindingGallery(QWidget* parent = nullptr);

    /// Names what chosen() does, for the context menu and for screen readers.
    void setChooseText(const QString& text);
    /// Gives each finding a row, with room for a long name.
    void setRows(bool rows);
    void setTheme(const Theme& theme) { projector_.setTheme(theme); }

    /// Call it as often as findings come in: the selection and the tiles in sight stay put.
    void setSections(const QList<FindingSection>& sections);
    /// For a new search, in which the old keys may stand for other cells.
    void clear();

    QList<Finding> findings() const;
    QModelIndex indexOf(const QString& key) const { return list_.indexOf(key); }
    bool isAnimating() const { return ticker_.isActive(); }

signals:
    /// A click, or Enter.
    void chosen(const lifeboat::Finding& finding);
    /// A click on the tile's button, or Space.
    void picked(const lifeboat::Finding& finding);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent*) override {}
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString keyAt(const QModelIndex& index) const;
    QModelIndexList findingsInSight() const;
    bool isOnButton(QPoint position) const;
    void act(const QString& key, bool picks);
    void tick();

    FindingList list_;
    Projector projector_;
    FindingDelegate* delegate_;
    QTimer ticker_;
    QString chooseText_;
    // A tile may move between the press and the release.
    QString pressedKey_;
    bool pressedButton_ = false;
};

} // namespace lifeboat
