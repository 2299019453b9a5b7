#pragma once

#include "analysis/population_log.h"

#include <QWidget>

namespace lifeboat {

/// Draws population against generation, and lets the user pick a generation.
class PopulationGraph : public QWidget {
    Q_OBJECT

public:
    explicit PopulationGraph(QWidget* parent = nullptr);

    /// The log, which may be null, must last until the next call.
    void setLog(const PopulationLog* log, Generation now);
    /// Where the curve is drawn: its left edge is the first generation, and its right the last.
    QRectF plotArea() const;
    QSize minimumSizeHint() const override { return {160, 90}; }

signals:
    void generationChosen(lifeboat::Generation generation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Generation first() const { return log_->samples().begin()->first; }
    Generation last() const { return log_->samples().rbegin()->first; }
    Generation generationAt(qreal x) const;
    QPointF placeOf(Generation generation, Count population, double top) const;
    void paintAxes(QPainter& painter, double top) const;
    void paintCurve(QPainter& painter, double top) const;
    void paintMarker(QPainter& painter, double top) const;

    const PopulationLog* log_ = nullptr;
    Generation now_ = 0;
    std::optional<qreal> pointerX_;
};

} // namespace lifeboat
