#pragma once

#include "panels/discover/finding_list.h"
#include "panels/discover/projector.h"

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace lifeboat {

/// Paints a finding as a picture with its words beneath or beside it, and a heading as a line.
class FindingDelegate : public QStyledItemDelegate {
public:
    FindingDelegate(QAbstractItemView* view, const FindingList& list, Projector& projector);

    /// Where the button that picks it up is, on the tile that fills `tile`.
    QRect buttonOf(const QRect& tile) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

    bool asRows = false;

private:
    void paintWords(QPainter& painter, const QStyleOptionViewItem& option,
                    const Finding& finding) const;

    QIcon buttonIcon_;
    QAbstractItemView* view_;
    const FindingList& list_;
    Projector& projector_;
};

} // namespace lifeboat
