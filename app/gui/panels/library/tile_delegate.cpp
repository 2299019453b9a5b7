#include "panels/library/tile_delegate.h"

#include "panels/library/entry_grid.h"
#include "panels/library/tile_painting.h"

#include <QPainter>

namespace lifeboat {

TileDelegate::TileDelegate(EntryGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const {
    return grid_->gridSize();
}

void TileDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const LibraryEntry& entry = grid_->entries().at(index.row());
    const QPalette& palette = option.palette;
    const QRect frame = tileFrame(option.rect, grid_->showsRows());
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const auto picture = grid_->previews().picture(entry, grid_->devicePixelRatioF());

    painter->save();
    paintTilePicture(*painter, option, frame, picture.value_or(QImage()),
                     QColor(grid_->previews().theme().background));
    painter->setFont(captionFont(option.font));
    painter->setPen(palette.color(QPalette::PlaceholderText));
    if (picture && picture->isNull())
        painter->drawText(frame, Qt::AlignCenter | Qt::TextWordWrap, EntryGrid::tr("No preview"));
    painter->setPen(palette.color(selected ? QPalette::Link : QPalette::Text));
    if (grid_->showsRows()) {
        painter->setFont(option.font);
        painter->drawText(option.rect.adjusted(Previews::side + 4 * tilePadding, 0, 0, 0),
                          Qt::AlignVCenter | Qt::TextWordWrap, entry.name);
    } else {
        QRect below = option.rect.adjusted(1, 0, -1, 0);
        below.setTop(frame.bottom() + tilePadding);
        paintTileName(*painter, below, entry.name);
    }
    painter->restore();
}

} // namespace lifeboat
