#include "view/canvas.h"

#include "view/canvas_overlay.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace lifeboat {

Canvas::Canvas(std::unique_ptr<Editor> editor, QWidget* parent)
    : QWidget(parent), editor_(std::move(editor)), cellCursor_(*editor_) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 150);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(
        tr("The world's cells. Press C for a cursor that the arrow keys move."));

    connect(editor_.get(), &Editor::changed, this, &Canvas::refresh);
    connect(&editor_->model, &LifeModel::runningChanged, this, &Canvas::refresh);
    connect(editor_.get(), &Editor::pointerMoved, this, [this] {
        updateCursorShape();
        update();
    });
    // When the view moves under a resting mouse, another cell comes under it.
    connect(&editor_->navigator, &Navigator::moved, this, [this] {
        if (mouse_ && !cellCursor_.isOn() && !editor_->isPressed())
            editor_->pointAt(editor_->navigator.camera().cellAt(*mouse_));
    });
    fadeTick_.setSingleShot(true);
    fadeTick_.setInterval(std::chrono::milliseconds(30));
    connect(&fadeTick_, &QTimer::timeout, this, &Canvas::refresh);
}

void Canvas::refresh() {
    layersStale_ = true;
    updateCursorShape();
    update();
}

void Canvas::updateCursorShape() {
    const ToolKind tool = editor_->settings.tool;
    const bool overSelection = (tool == ToolKind::Select || tool == ToolKind::Lasso) &&
                               editor_->pointer() &&
                               editor_->selection.mask().at(*editor_->pointer()) != 0;
    const Qt::CursorShape shape = pannedFrom_                    ? Qt::ClosedHandCursor
                                  : editor_->floating.isActive() ? Qt::ArrowCursor
                                  : tool == ToolKind::Pan        ? Qt::OpenHandCursor
                                  : overSelection                ? Qt::SizeAllCursor
                                                                 : Qt::CrossCursor;
    if (cursor().shape() != shape)
        setCursor(shape);
}

void Canvas::matchCameraToSize() {
    const double ratio = devicePixelRatio();
    const QSize pixels(static_cast<int>(std::ceil(width() * ratio)),
                       static_cast<int>(std::ceil(height() * ratio)));
    if (pixels != editor_->navigator.camera().size())
        editor_->navigator.resize(pixels, ratio);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    matchCameraToSize();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    // A move to a screen with another scale brings no resize.
    matchCameraToSize();
    const double ratio = devicePixelRatio();
    if (std::exchange(layersStale_, false))
        layers_.render(*editor_, ratio);
    if (editor_->settings.reduceFlashing && editor_->model.isRunning())
        fadeTick_.start();

    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    painter.drawImage(0, 0, layers_.image());
    painter.resetTransform();

    CanvasOverlay overlay(painter, *editor_, palette(), ratio);
    overlay.drawWorldEdges();
    overlay.drawMirrors();
    overlay.drawOutlines();
    overlay.drawPointer(cellCursor_.isOn());
    if (!layers_.showsLife())
        overlay.drawWayToLife();
}

QPointF Canvas::devicePixel(const QSinglePointEvent& event) const {
    return event.position() * devicePixelRatio() + QPointF(0.5, 0.5);
}

Point Canvas::cellUnder(const QSinglePointEvent& event) const {
    return editor_->navigator.camera().cellAt(devicePixel(event));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const bool handPans = editor_->settings.tool == ToolKind::Pan && !editor_->floating.isActive();
    if (event->button() == Qt::LeftButton && !handPans)
        editor_->press(cellUnder(*event), event->modifiers());
    else
        pannedFrom_ = devicePixel(*event);
    updateCursorShape();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = devicePixel(*event);
    if (pannedFrom_)
        editor_->navigator.pan(*mouse_ - std::exchange(*pannedFrom_, *mouse_));
    else
        editor_->pointAt(cellUnder(*event), event->modifiers());
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        editor_->release();
    pannedFrom_.reset();
    updateCursorShape();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    if (!cellCursor_.isOn())
        editor_->pointAt(std::nullopt);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const bool touchpad = event->phase() != Qt::NoScrollPhase ||
                          event->deviceType() == QInputDevice::DeviceType::TouchPad;
    const bool scrolls = (touchpad && !event->modifiers().testFlag(Qt::ControlModifier)) ||
                         event->angleDelta().y() == 0;
    if (scrolls) {
        const QPointF by =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : event->pixelDelta();
        editor_->navigator.pan(by * devicePixelRatio());
    } else {
        constexpr double anglePerDoubling = 240; // Two notches.
        editor_->navigator.zoomBy(std::exp2(event->angleDelta().y() / anglePerDoubling),
                                  devicePixel(*event));
    }
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        cellCursor_.wants(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            editor_->navigator.zoomBy(std::max(1 + gesture.value(), 0.1), devicePixel(gesture));
        return true;
    }
    return QWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (cellCursor_.wants(*event)) {
        mouse_.reset();
        cellCursor_.press(*event);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift)
        cellCursor_.endDrag();
    QWidget::keyReleaseEvent(event);
}

} // namespace lifeboat
