#include "picture/screen/camera.h"

#include <cmath>

namespace lifeboat {
namespace {

Coord offsetBy(Coord start, double cells) {
    const auto offset = static_cast<WideCoord>(std::floor(std::clamp(cells, -0x1p64, 0x1p64)));
    return static_cast<Coord>(
        std::clamp<WideCoord>(start + offset, 1 - coordLimit, coordLimit - 1));
}

} // namespace

double Camera::crispScale(double scale) {
    return scale >= 1 ? std::floor(scale) : scale;
}

void Camera::centreOn(const Rect& area) {
    centre_ = area.centre();
    fraction_ =
        QPointF(static_cast<double>(area.width % 2), static_cast<double>(area.height % 2)) / 2;
}

void Camera::pan(QPointF pixels) {
    const double x = fraction_.x() - pixels.x() / scale_;
    const double y = fraction_.y() - pixels.y() / scale_;
    centre_ = {offsetBy(centre_.x, x), offsetBy(centre_.y, y)};
    fraction_ = {x - std::floor(x), y - std::floor(y)};
}

void Camera::zoomTo(double scale, QPointF anchor) {
    pan(middle() - anchor);
    scale_ = std::clamp(scale, minScale, maxScale);
    pan(anchor - middle());
}

void Camera::fit(const Rect& area, double largestScale, double fill) {
    const double across = size_.width() / static_cast<double>(std::max<Coord>(area.width, 1));
    const double down = size_.height() / static_cast<double>(std::max<Coord>(area.height, 1));
    scale_ = std::max(crispScale(std::min(fill * std::min(across, down), largestScale)), minScale);
    centreOn(area);
}

// The centre cell's corner is put on a whole pixel, so that painting and pointing agree exactly.
QPointF Camera::pixelOf(WideCoord x, WideCoord y) const {
    const QPointF corner = (middle() - fraction_ * scale_).toPoint();
    return corner +
           QPointF(static_cast<double>(x - centre_.x), static_cast<double>(y - centre_.y)) * scale_;
}

Point Camera::cellAt(QPointF pixel) const {
    const QPointF offset = pixel - pixelOf(centre_.x, centre_.y);
    return {offsetBy(centre_.x, offset.x() / scale_), offsetBy(centre_.y, offset.y() / scale_)};
}

QRectF Camera::pixelsOf(const Rect& area) const {
    return {pixelOf(area.x, area.y), pixelOf(area.right(), area.bottom())};
}

Rect Camera::visibleCells() const {
    return Rect::spanning(cellAt({0, 0}), cellAt(QPointF(size_.width(), size_.height())));
}

Viewport Camera::viewport() const {
    const int shift = scale_ >= 1 ? 0 : static_cast<int>(std::ceil(-std::log2(scale_)));
    return Viewport::covering(visibleCells(), shift);
}

} // namespace lifeboat
