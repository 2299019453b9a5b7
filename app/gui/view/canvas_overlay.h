#pragma once

#include "picture/screen/camera.h"

#include <QCoreApplication>
#include <QPalette>

class QPainter;

namespace lifeboat {

class Editor;

/// Draws the lines and words over a canvas's cells, for one paint, in the window's pixels.
class CanvasOverlay {
    Q_DECLARE_TR_FUNCTIONS(CanvasOverlay)

public:
    CanvasOverlay(QPainter& painter, const Editor& editor, const QPalette& palette,
                  double pixelRatio);

    void drawWorldEdges();
    void drawMirrors();
    void drawOutlines();
    void drawPointer(bool isCellCursor);
    /// An arrow at the edge of the canvas, towards the nearest life.
    void drawWayToLife();

private:
    QRectF boxOf(const Rect& area) const;
    void usePen(QRgb colour, double width, Qt::PenStyle style = Qt::SolidLine);
    void drawCaption(const QString& text, QPointF centre);

    QPainter& painter_;
    const Editor& editor_;
    const Camera& camera_;
    const QPalette& palette_;
    double pixelRatio_;
    QRectF canvas_;
};

} // namespace lifeboat
