#include "view/canvas_overlay.h"

#include "pattern/proximity.h"
#include "picture/screen/cell_image.h"
#include "view/editor.h"

#include <QPainter>

#include <cmath>

namespace lifeboat {

CanvasOverlay::CanvasOverlay(QPainter& painter, const Editor& editor, const QPalette& palette,
                             double pixelRatio)
    : painter_(painter), editor_(editor), camera_(editor.navigator.camera()), palette_(palette),
      pixelRatio_(pixelRatio), canvas_({}, QSizeF(camera_.size()) / pixelRatio) {}

// Edges far out of sight are brought to just out of sight, where QPainter can cope with them.
QRectF CanvasOverlay::boxOf(const Rect& area) const {
    const auto tamed = [&](QPointF pixel) {
        return QPointF(std::clamp(pixel.x() / pixelRatio_, -20.0, canvas_.width() + 20),
                       std::clamp(pixel.y() / pixelRatio_, -20.0, canvas_.height() + 20));
    };
    return {tamed(camera_.pixelOf(area.x, area.y)),
            tamed(camera_.pixelOf(area.right(), area.bottom()))};
}

void CanvasOverlay::usePen(QRgb colour, double width, Qt::PenStyle style) {
    QPen pen(QColor(colour), std::max(std::round(width * pixelRatio_), 1.0), style, Qt::SquareCap,
             Qt::MiterJoin);
    pen.setCosmetic(true);
    painter_.setPen(pen);
    painter_.setBrush(Qt::NoBrush);
}

// A dead edge is a solid line, and one that leads to another edge is dashed.
void CanvasOverlay::drawWorldEdges() {
    const Topology& world = editor_.model.snapshot().topology;
    const Theme& theme = editor_.settings.theme;
    // Even the plane ends, at the coordinate limit.
    for (const QRect& beyond :
         QRegion(canvas_.toAlignedRect()) - boxOf(Rect::everything()).toAlignedRect())
        painter_.fillRect(beyond, QColor(theme.outside));
    if (world.isPlane())
        return;
    usePen(mix(theme.background, theme.live, 140), 1,
           world.kind == Topology::Kind::Box ? Qt::SolidLine : Qt::DashLine);
    painter_.drawRect(boxOf(world.bounds()));
}

void CanvasOverlay::drawMirrors() {
    const Brush& brush = editor_.brush();
    if (brush.symmetry == Symmetry::None)
        return;
    const QPointF centre = camera_.pixelsOf(brush.mirror).center() / pixelRatio_;
    const std::array<QPointF, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
    const double reach = canvas_.width() + canvas_.height();
    usePen(mix(editor_.settings.theme.background, editor_.settings.theme.accent, 150), 1,
           Qt::DashLine);
    for (int i = 0; i < 1 << (static_cast<int>(brush.symmetry) - 1); ++i) {
        const QPointF way = directions[i];
        const QPointF nearest = centre + way * QPointF::dotProduct(canvas_.center() - centre, way) /
                                             QPointF::dotProduct(way, way);
        if ((nearest - canvas_.center()).manhattanLength() < reach)
            painter_.drawLine(nearest - way * reach, nearest + way * reach);
    }
}

void CanvasOverlay::drawOutlines() {
    const Theme& theme = editor_.settings.theme;
    const Sketch& sketch = editor_.sketch();
    painter_.save();
    painter_.scale(1 / pixelRatio_, 1 / pixelRatio_);
    // Far out, a highlighted object is a pixel or two, and a broad outline makes it stand out.
    usePen(theme.accent, camera_.scale() < 4 * pixelRatio_ ? 4 : 1);
    painter_.drawLines(outlineOf(editor_.marks().highlighted, camera_));
    usePen(theme.born, 1);
    painter_.drawLines(outlineOf(editor_.marks().inspected, camera_));
    usePen(theme.accent, 1);
    painter_.drawLines(outlineOf(sketch.mask.value_or(editor_.selection.mask()), camera_));
    QPolygonF path;
    for (const Point cell : sketch.path)
        path.append(boxOf(Rect::spanning(cell, cell)).center() * pixelRatio_);
    painter_.drawPolyline(path);
    painter_.restore();

    if (editor_.floating.isActive()) {
        usePen(theme.accent, 1, Qt::DotLine);
        painter_.drawRect(boxOf(editor_.floating.cells().bounds()).adjusted(-3, -3, 3, 3));
    }
}

void CanvasOverlay::drawPointer(bool isCellCursor) {
    if (!editor_.pointer())
        return;
    const QRectF cell = boxOf(Rect::spanning(*editor_.pointer(), *editor_.pointer()));
    const ToolKind tool = editor_.settings.tool;
    const Theme& theme = editor_.settings.theme;
    if (isCellCursor) {
        usePen(theme.accent, 2);
        painter_.drawRect(cell.adjusted(-2, -2, 2, 2));
    } else if (tool <= ToolKind::Fill && !editor_.floating.isActive()) {
        const Coord radius = tool == ToolKind::Eraser ? eraserRadius(camera_) : 0;
        const QRectF tip =
            boxOf(Rect::spanning(*editor_.pointer(), *editor_.pointer()).grown(radius));
        usePen(theme.accent, 1);
        if (tip.width() >= 4)
            painter_.drawRect(tip);
    }
    if (!editor_.marks().caption.isEmpty()) {
        const QRectF object =
            editor_.marks().inspected.empty() ? cell : boxOf(editor_.marks().inspected.bounds());
        drawCaption(editor_.marks().caption,
                    {cell.center().x(), std::min(object.bottom(), cell.bottom() + 120) + 34});
    }
}

void CanvasOverlay::drawCaption(const QString& text, QPointF centre) {
    constexpr int flags = int{Qt::AlignCenter} | Qt::TextWordWrap;
    QRectF box = painter_.boundingRect(QRectF(0, 0, 340, 200), flags, text).adjusted(-9, -4, 9, 4);
    const auto inside = [](double middle, double size, double room) {
        return std::max(std::min(middle, room - size / 2 - 6), size / 2 + 6);
    };
    box.moveCenter({inside(centre.x(), box.width(), canvas_.width()),
                    inside(centre.y(), box.height(), canvas_.height())});
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(palette_.color(QPalette::Mid));
    painter_.setBrush(palette_.window());
    painter_.drawRoundedRect(box, 6, 6);
    painter_.setPen(palette_.color(QPalette::Text));
    painter_.drawText(box, flags, text);
}

void CanvasOverlay::drawWayToLife() {
    const Pattern& pattern = editor_.model.pattern();
    if (pattern.empty())
        return;
    const QPointF way =
        camera_.pixelsOf(lifeNear(pattern, camera_.centre())).center() - camera_.middle();
    const double length = std::hypot(way.x(), way.y());
    if (length == 0)
        return;
    const QPointF unit = way / length;
    const QPointF side(-unit.y(), unit.x());
    const double reach = std::min((canvas_.width() / 2 - 10) / std::abs(unit.x()),
                                  (canvas_.height() / 2 - 10) / std::abs(unit.y()));
    const QPointF tip = canvas_.center() + unit * reach;

    drawCaption(tr("Press F to find it"), tip - QPointF(unit.x() * 100, unit.y() * 50));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(editor_.settings.theme.accent));
    painter_.drawPolygon(QPolygonF(
        {tip, tip - unit * 24 + side * 11, tip - unit * 17, tip - unit * 24 - side * 11}));
}

} // namespace lifeboat
