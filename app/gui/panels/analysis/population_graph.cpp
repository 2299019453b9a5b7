#include "panels/analysis/population_graph.h"

#include "common/number_text.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace lifeboat {

namespace {

/// A round number, not below `value`, whose half is round too.
double roundTop(double value) {
    if (value <= 10)
        return 10;
    const double unit = std::pow(10.0, std::floor(std::log10(value)));
    for (const double multiple : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 6.0, 8.0}) {
        if (multiple * unit >= value)
            return multiple * unit;
    }
    return 10 * unit;
}

/// Inks the band between two curves, and washes the area from there down to the floor.
void paintBand(QPainter& painter, const QPolygonF& upper, QPolygonF lower, qreal floor,
               QColor ink) {
    QColor wash = ink;
    wash.setAlphaF(0.16F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(upper + QPolygonF{{upper.last().x(), floor}, {upper.first().x(), floor}});
    std::ranges::reverse(lower);
    painter.setPen(QPen(ink, 1));
    painter.setBrush(ink);
    painter.drawPolygon(upper + lower);
}

bool isGraphKey(int key) {
    return key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home || key == Qt::Key_End;
}

} // namespace

PopulationGraph::PopulationGraph(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Population graph"));
    setAccessibleDescription(tr("Left, Right, Home and End go to other generations."));
}

void PopulationGraph::setLog(const PopulationLog* log, Generation now) {
    log_ = log && !log->samples().empty() ? log : nullptr;
    now_ = now;
    update();
}

QRectF PopulationGraph::plotArea() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("888M") + 6, 1.8 * line, -5,
                                   -line - 4);
}

Generation PopulationGraph::generationAt(qreal x) const {
    const double share = (x - plotArea().left()) / plotArea().width();
    if (share >= 1)
        return last();
    return first() + std::llround(std::max(share, 0.0) * static_cast<double>(last() - first()));
}

QPointF PopulationGraph::placeOf(Generation generation, Count population, double top) const {
    const QRectF plot = plotArea();
    const auto span = static_cast<double>(std::max<Generation>(1, last() - first()));
    return {plot.left() + plot.width() * static_cast<double>(generation - first()) / span,
            plot.bottom() - plot.height() * static_cast<double>(population) / top};
}

void PopulationGraph::paintEvent(QPaintEvent*) {
    if (!log_)
        return;
    Count peak = 0;
    for (const auto& [generation, sample] : log_->samples())
        peak = std::max(peak, sample.population);
    const double top = roundTop(static_cast<double>(peak));
    QPainter painter(this);
    paintAxes(painter, top);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCurve(painter, top);
    paintMarker(painter, top);
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Link));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(plotArea().adjusted(-3.5, -3.5, 3.5, 3.5), 4, 4);
    }
}

void PopulationGraph::paintAxes(QPainter& painter, double top) const {
    const QRectF plot = plotArea();
    const int line = fontMetrics().height();
    for (const double share : {0.0, 0.5, 1.0}) {
        const qreal y = plot.bottom() - share * plot.height();
        painter.setPen(palette().color(QPalette::Mid));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - line / 2.0, plot.left() - 6, line),
                         Qt::AlignRight | Qt::TextDontClip, roughNumber(share * top));
    }
    const QRectF below(plot.left(), plot.bottom() + 3, plot.width(), line);
    painter.drawText(below, Qt::AlignLeft, groupedNumber(first()));
    if (last() > first())
        painter.drawText(below, Qt::AlignRight, groupedNumber(last()));
}

void PopulationGraph::paintCurve(QPainter& painter, double top) const {
    const QColor ink = palette().color(QPalette::Link);
    // Each column of pixels needs only its highest and lowest sample.
    QPolygonF upper;
    QPolygonF lower;
    Generation previous = first();
    for (const auto& [generation, sample] : log_->samples()) {
        const QPointF place = placeOf(generation, sample.population, top);
        // Across a stretch that was never measured, a solid line would be a guess.
        constexpr qreal widestGuess = 40;
        if (generation - std::exchange(previous, generation) > 1 &&
            place.x() - upper.last().x() > widestGuess) {
            painter.setPen(QPen(palette().placeholderText(), 1, Qt::DotLine));
            painter.drawLine(upper.last(), place);
            paintBand(painter, std::exchange(upper, {}), std::exchange(lower, {}),
                      plotArea().bottom(), ink);
        }
        if (upper.isEmpty() || place.x() - upper.last().x() >= 1) {
            upper.append(place);
            lower.append(place);
        }
        upper.last().setY(std::min(upper.last().y(), place.y()));
        lower.last().setY(std::max(lower.last().y(), place.y()));
    }
    paintBand(painter, upper, lower, plotArea().bottom(), ink);
}

void PopulationGraph::paintMarker(QPainter& painter, double top) const {
    const auto mark = [&](Generation near, QPalette::ColorRole role) {
        const auto after = log_->samples().upper_bound(std::max(near, first()));
        const auto& [generation, sample] = *std::prev(after);
        const QPointF place = placeOf(generation, sample.population, top);
        painter.setPen(palette().color(role));
        painter.setBrush(palette().color(role));
        painter.drawLine(place, QPointF(place.x(), plotArea().bottom()));
        painter.drawEllipse(place, 2.5, 2.5);
        return tr("%1 alive at generation %2")
            .arg(groupedNumber(sample.population), groupedNumber(generation));
    };
    QString reading = mark(now_, QPalette::Text);
    if (pointerX_)
        reading = mark(generationAt(*pointerX_), QPalette::PlaceholderText);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop,
                     fontMetrics().elidedText(reading, Qt::ElideRight, width()));
}

void PopulationGraph::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void PopulationGraph::mouseMoveEvent(QMouseEvent* event) {
    pointerX_ = event->position().x();
    if (log_ && event->buttons().testFlag(Qt::LeftButton))
        emit generationChosen(generationAt(*pointerX_));
    update();
}

void PopulationGraph::leaveEvent(QEvent*) {
    pointerX_.reset();
    update();
}

void PopulationGraph::keyPressEvent(QKeyEvent* event) {
    if (!log_ || !isGraphKey(event->key())) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Generation stride = std::max<Generation>(1, (last() - first()) / 50);
    emit generationChosen(event->key() == Qt::Key_Home   ? first()
                          : event->key() == Qt::Key_End  ? last()
                          : event->key() == Qt::Key_Left ? now_ - std::min(stride, now_ - first())
                                                         : now_ + std::min(stride, last() - now_));
}

} // namespace lifeboat
