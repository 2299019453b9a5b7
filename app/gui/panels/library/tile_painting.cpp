#include "panels/library/tile_painting.h"

#include "panels/library/previews.h"

#include <QPainter>
#include <QTextLayout>

namespace lifeboat {
namespace {

/// A little smaller if that lets a long first word fit.
QFont fittedFont(QFont font, const QString& name, int width) {
    const qreal needed = QFontMetricsF(font).horizontalAdvance(name.section(' ', 0, 0)) + 2;
    if (needed > width && needed < 1.25 * width && !name.contains('-'))
        font.setPointSizeF(font.pointSizeF() * 0.95 * width / needed);
    return font;
}

/// The name on two lines. A long one keeps its end, which is where similar names differ.
QString caption(const QString& name, const QFont& font, int width) {
    QTextLayout layout(name, font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const int length = first.textLength();
    layout.endLayout();
    const QFontMetrics metrics(font);
    return metrics.elidedText(name.left(length).trimmed(), Qt::ElideRight, width) + '\n' +
           metrics.elidedText(name.mid(length), Qt::ElideLeft, width);
}

} // namespace

QRect tileFrame(const QRect& tile, bool isRow) {
    return {tile.x() + (isRow ? tilePadding : (tile.width() - Previews::side) / 2),
            tile.y() + tilePadding, Previews::side, Previews::side};
}

QSize tileSize(int width, const QFont& font, int captionLines, bool isRow) {
    constexpr int rowHeight = Previews::side + 2 * tilePadding;
    if (isRow)
        return {width, rowHeight};
    const int columns = std::max(1, width / (Previews::side + tilePadding));
    return {width / columns, rowHeight + captionLines * QFontMetrics(captionFont(font)).height()};
}

void paintTilePicture(QPainter& painter, const QStyleOptionViewItem& option, const QRect& frame,
                      const QImage& picture, const QColor& blank) {
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const bool lit = selected || option.state.testFlag(QStyle::State_MouseOver);
    QBrush fill(blank);
    if (!picture.isNull()) {
        const qreal scale = static_cast<qreal>(frame.width()) / picture.width();
        fill = QBrush(picture);
        fill.setTransform(QTransform::fromTranslate(frame.x(), frame.y()).scale(scale, scale));
    }
    constexpr qreal radius = 7;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(frame, radius, radius);
    const qreal stroke = selected ? 2 : 1;
    painter.setPen(QPen(option.palette.color(lit ? QPalette::Link : QPalette::Mid), stroke));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(frame).marginsRemoved(QMarginsF() + stroke / 2), radius, radius);
}

QFont captionFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

int paintTileName(QPainter& painter, const QRect& area, const QString& name) {
    painter.setFont(fittedFont(painter.font(), name, area.width()));
    const QString lines = caption(name, painter.font(), area.width());
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignTop, lines);
    return lines.endsWith('\n') ? 1 : 2;
}

} // namespace lifeboat
