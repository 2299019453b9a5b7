#include "panels/discover/finding_delegate.h"

#include "common/icons.h"
#include "panels/discover/finding_gallery.h"
#include "panels/library/tile_painting.h"

#include <QPainter>

namespace lifeboat {
namespace {

void paintSectionHeading(QPainter& painter, const QStyleOptionViewItem& option,
                         const QString& text) {
    QFont font = captionFont(option.font);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    const QRect area = option.rect.adjusted(tilePadding, 0, -tilePadding, -2);
    QRect used;
    painter.drawText(area, Qt::AlignBottom,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()), &used);
    const int left = used.right() + 8;
    painter.fillRect(left, used.center().y() + 1, std::max(0, area.right() - left), 1,
                     option.palette.mid());
}

// The badge stands beside the words, as any corner of the picture may hold cells.
void paintDetail(QPainter& painter, const QStyleOptionViewItem& option, QRect area,
                 const Finding& finding, bool centred) {
    const QFont plain = captionFont(option.font);
    QFont bold = plain;
    bold.setWeight(QFont::DemiBold);
    const QString badge = finding.isNew ? ' ' + FindingGallery::tr("new") : QString();
    const int badgeWidth = QFontMetrics(bold).horizontalAdvance(badge);
    const QFontMetrics metrics(plain);
    const QString detail =
        metrics.elidedText(finding.detail, Qt::ElideRight, area.width() - badgeWidth);
    const int detailWidth = metrics.horizontalAdvance(detail);
    if (centred)
        area.translate((area.width() - detailWidth - badgeWidth) / 2, 0);
    painter.setFont(plain);
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    painter.drawText(area, Qt::AlignLeft, detail);
    painter.setFont(bold);
    painter.setPen(option.palette.color(QPalette::Link));
    painter.drawText(area.translated(detailWidth, 0), Qt::AlignLeft, badge);
}

} // namespace

FindingDelegate::FindingDelegate(QAbstractItemView* view, const FindingList& list,
                                 Projector& projector)
    : QStyledItemDelegate(view), buttonIcon_(icon("hand")), view_(view), list_(list),
      projector_(projector) {}

QRect FindingDelegate::buttonOf(const QRect& tile) const {
    constexpr int side = 24;
    return {tileFrame(tile, asRows).bottomRight() - QPoint(side + 2, side + 2), QSize(side, side)};
}

QSize FindingDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& index) const {
    const int width = view_->viewport()->width() - 2;
    const int line = QFontMetrics(captionFont(option.font)).height();
    if (!list_.findingAt(index))
        return {width, line + 10};
    return tileSize(width, option.font, 3, asRows);
}

void FindingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (const Finding* finding = list_.findingAt(index)) {
        const QRect frame = tileFrame(option.rect, asRows);
        paintTilePicture(*painter, option, frame,
                         projector_.picture(*finding, frame.size() * view_->devicePixelRatioF()),
                         QColor(projector_.theme().background));
        paintWords(*painter, option, *finding);
        const QRect button = buttonOf(option.rect);
        if (option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(option.palette.button());
            painter->drawRoundedRect(button, 5, 5);
            buttonIcon_.paint(painter, button.adjusted(4, 4, -4, -4));
        }
    } else {
        paintSectionHeading(*painter, option, index.data().toString());
    }
    painter->restore();
}

void FindingDelegate::paintWords(QPainter& painter, const QStyleOptionViewItem& option,
                                 const Finding& finding) const {
    const QFont small = captionFont(option.font);
    const QFontMetrics metrics(small);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter.setPen(option.palette.color(selected ? QPalette::Link : QPalette::Text));
    QRect area = option.rect.adjusted(3, 0, -3, 0);
    if (asRows) {
        area.setLeft(tileFrame(option.rect, asRows).right() + 3 * tilePadding);
        painter.setFont(option.font);
        const QFontMetrics large(option.font);
        const int room = (area.height() - metrics.height()) / large.height() * large.height();
        const int height =
            std::min(room, large.boundingRect(area, Qt::TextWordWrap, finding.name).height());
        area.setTop(area.top() + (area.height() - height - metrics.height()) / 2);
        painter.drawText(QRect(area.topLeft(), QSize(area.width(), height)), Qt::TextWordWrap,
                         finding.name);
        area.setTop(area.top() + height);
    } else {
        area.setTop(tileFrame(option.rect, asRows).bottom() + tilePadding);
        painter.setFont(small);
        area.setTop(area.top() + paintTileName(painter, area, finding.name) * metrics.height());
    }
    paintDetail(painter, option, area, finding, !asRows);
}

} // namespace lifeboat
