#include "panels/analysis/portrait.h"

#include "picture/screen/thumbnail.h"

#include <QPainter>

namespace lifeboat {

QPixmap portrait(const Pattern& cells, const Rule& rule, const Theme& theme, int side,
                 qreal pixelRatio) {
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        thumbnail(cells, rule, cells.bounds().grown(1), pixmap.size(), theme, pixmap.width() / 6));
    painter.drawRoundedRect(pixmap.rect(), 6 * pixelRatio, 6 * pixelRatio);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace lifeboat
