#include "panels/library/tile_view.h"

#include <QPainter>
#include <QScrollBar>

namespace lifeboat {

TileView::TileView(QWidget* parent) : QListView(parent) {
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    // The bar keeps its room, so that the columns hold still, but shows only when it has a use.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { verticalScrollBar()->setEnabled(most > 0); });
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    // A click leaves the keys with the canvas, where a stamp is going.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void TileView::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

void TileView::paintEvent(QPaintEvent* event) {
    // The view would scroll a whole row for each line that the wheel turns.
    verticalScrollBar()->setSingleStep(2 * fontMetrics().height());
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(12, 24, -12, 0),
                     Qt::AlignHCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace lifeboat
