#pragma once

#include "panels/library/entry_list.h"
#include "panels/library/previews.h"
#include "panels/library/tile_view.h"

namespace lifeboat {

/// Library entries as tiles, of which the one under the pointer is in motion.
class EntryGrid : public TileView {
    Q_OBJECT

public:
    explicit EntryGrid(QWidget* parent = nullptr);

    Previews& previews() { return previews_; }
    const QList<LibraryEntry>& entries() const { return list_.entries(); }
    /// `emptyText` is shown if there are none.
    void setEntries(const QList<LibraryEntry>& entries, const QString& emptyText);
    /// A folder's files have long names, and get a row each.
    bool showsRows() const {
        return !entries().isEmpty() && entries().first().source == LibraryEntry::Source::Folder;
    }
    void selectPath(const QString& path);
    /// The entry under the pointer, or else the current one, or else null.
    const LibraryEntry* entryOfInterest() const;

signals:
    void interestChanged();
    void picked(const lifeboat::LibraryEntry& entry);
    void opened(const lifeboat::LibraryEntry& entry);
    // A tile that is dragged is picked first. The positions are global.
    void dragged(QPoint position);
    void dropped(QPoint position);

protected:
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void fitTiles();
    void setHovered(const QModelIndex& index);

    EntryList list_;
    Previews previews_;
    QPersistentModelIndex hovered_;
    std::optional<QPoint> pointer_;
    QPoint pressedAt_;
    bool dragging_ = false;
};

} // namespace lifeboat
