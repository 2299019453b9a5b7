#include "panels/library/entry_grid.h"

#include "common/key_presses.h"
#include "panels/library/tile_delegate.h"
#include "panels/library/tile_painting.h"

#include <QApplication>

namespace lifeboat {

EntryGrid::EntryGrid(QWidget* parent) : TileView(parent) {
    setModel(&list_);
    setItemDelegate(new TileDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setUniformItemSizes(true);
    setSelectionRectVisible(false);
    setMouseTracking(true);
    setAccessibleName(tr("Patterns"));
    setAccessibleDescription(tr("Space picks a pattern up to stamp, and Enter opens it."));

    connect(&previews_, &Previews::picturesArrived, viewport(), qOverload<>(&QWidget::update));
    connect(&previews_, &Previews::frameChanged, this, [this] { update(hovered_); });
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit picked(entries().at(index.row())); });
    connect(this, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { emit opened(entries().at(index.row())); });
}

void EntryGrid::setEntries(const QList<LibraryEntry>& entries, const QString& emptyText) {
    setEmptyText(emptyText);
    list_.setEntries(entries);
    fitTiles();
    if (!hovered_.isValid())
        previews_.stopAnimating();
    emit interestChanged();
}

void EntryGrid::selectPath(const QString& path) {
    const auto found = std::ranges::find(entries(), path, &LibraryEntry::path);
    if (found != entries().end())
        setCurrentIndex(list_.index(static_cast<int>(found - entries().begin())));
}

const LibraryEntry* EntryGrid::entryOfInterest() const {
    const QModelIndex index = hovered_.isValid() ? QModelIndex(hovered_) : currentIndex();
    return index.isValid() ? &entries().at(index.row()) : nullptr;
}

void EntryGrid::setHovered(const QModelIndex& index) {
    if (hovered_ == index)
        return;
    hovered_ = index;
    if (index.isValid())
        previews_.animate(entries().at(index.row()));
    else
        previews_.stopAnimating();
    emit interestChanged();
}

bool EntryGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        pointer_ = static_cast<QMouseEvent*>(event)->position().toPoint();
        setHovered(indexAt(*pointer_));
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        pointer_.reset();
        setHovered({});
    }
    return QListView::viewportEvent(event);
}

void EntryGrid::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    dragging_ = false;
    QListView::mousePressEvent(event);
}

// The cells themselves are dragged over the canvas, so this is no QDrag, which would show a
// picture.
void EntryGrid::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return QListView::mouseMoveEvent(event);
    const QModelIndex pressed = indexAt(pressedAt_);
    if (!dragging_ && pressed.isValid() &&
        (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        dragging_ = true;
        emit picked(entries().at(pressed.row()));
    }
    if (dragging_)
        emit dragged(event->globalPosition().toPoint());
}

void EntryGrid::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(dragging_, false))
        emit dropped(event->globalPosition().toPoint());
    else
        QListView::mouseReleaseEvent(event);
}

void EntryGrid::keyPressEvent(QKeyEvent* event) {
    pointer_.reset();
    setHovered({});
    const bool enter = isEnter(event->key());
    if (!currentIndex().isValid() || (!enter && event->key() != Qt::Key_Space))
        QListView::keyPressEvent(event);
    else if (enter)
        emit opened(entries().at(currentIndex().row()));
    else
        emit picked(entries().at(currentIndex().row()));
}

void EntryGrid::fitTiles() {
    const QSize size = tileSize(viewport()->width() - 1, font(), 2, showsRows());
    if (size != gridSize())
        setGridSize(size);
}

void EntryGrid::resizeEvent(QResizeEvent* event) {
    fitTiles();
    QListView::resizeEvent(event);
}

void EntryGrid::scrollContentsBy(int dx, int dy) {
    QListView::scrollContentsBy(dx, dy);
    if (pointer_)
        setHovered(indexAt(*pointer_));
}

void EntryGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    emit interestChanged();
}

} // namespace lifeboat
