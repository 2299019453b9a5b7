#pragma once

#include <QStyledItemDelegate>

namespace lifeboat {

class EntryGrid;

/// Paints an entry as a picture with its name beneath, or in a row beside it.
class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(EntryGrid* grid);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    EntryGrid* grid_;
};

} // namespace lifeboat
