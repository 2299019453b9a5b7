#include "view/canvas.h"

#include "common/key_hints.h"
#include "view/wheel_meaning.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <cmath>

namespace lifeboat {

Canvas::Canvas(QWidget* parent)
    : QWidget(parent), findButton_(new QPushButton(tr("Find the Pattern"), this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 150);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Canvas"));
    setAccessibleDescription(
        tr("The world's cells. The Tools menu has a cursor that the arrow keys move."));

    setToolTipWithKey(findButton_, tr("Bring the live cells into view"), "fit");
    findButton_->setFocusPolicy(Qt::NoFocus);
    findButton_->setCursor(Qt::ArrowCursor);
    findButton_->hide();
    connect(findButton_, &QPushButton::clicked, this,
            [this] { view_->navigator.fit(view_->model.pattern().bounds()); });

    fadeTick_.setSingleShot(true);
    fadeTick_.setInterval(std::chrono::milliseconds(30));
    connect(&fadeTick_, &QTimer::timeout, this, &Canvas::refresh);
}

void Canvas::setView(EditorView& view) {
    const bool hadCursor = cellCursor_ && cellCursor_->isOn();
    if (EditorView* left = std::exchange(view_, &view)) {
        left->disconnect(this);
        left->navigator.disconnect(this);
        left->leave();
    }
    cellCursor_.emplace(view);
    layers_.forget();
    pointed_.reset();
    pannedFrom_.reset();

    connect(view_, &EditorView::changed, this, &Canvas::refresh);
    connect(view_, &EditorView::pointerMoved, this, [this] {
        updateCursorShape();
        update();
    });
    // When the view moves under a resting mouse, another cell comes under it.
    connect(&view_->navigator, &Navigator::moved, this, [this] {
        if (mouse_ && !cellCursor_->isOn() && !view_->isPressed() && !pasteHasLeftTheMouse())
            pointWithMouse({});
    });
    cellCursor_->setOn(hadCursor);
    if (isVisible())
        matchCameraToSize();
    refresh();
}

void Canvas::refresh() {
    layersStale_ = true;
    if (view_)
        updateCursorShape();
    update();
}

void Canvas::updateCursorShape() {
    const ToolRow& tool = *view_->settings.tool;
    const bool overSelection = tool.movesSelection && view_->pointer() &&
                               view_->model.selection().mask.at(*view_->pointer()) != 0;
    const Qt::CursorShape shape = pannedFrom_                         ? Qt::ClosedHandCursor
                                  : view_->editor.floating.isActive() ? Qt::ArrowCursor
                                  : !tool.press                       ? Qt::OpenHandCursor
                                  : overSelection                     ? Qt::SizeAllCursor
                                                                      : Qt::CrossCursor;
    if (cursor().shape() != shape)
        setCursor(shape);
}

void Canvas::matchCameraToSize() {
    if (const QSize pixels = deviceSize(*this); pixels != view_->navigator.camera().size())
        view_->navigator.resize(pixels, devicePixelRatio());
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    matchCameraToSize();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    // A move to a screen with another scale brings no resize.
    matchCameraToSize();
    const double ratio = devicePixelRatio();
    if (view_->settings.reduceFlashing && view_->model.isRunning())
        fadeTick_.start();

    QPainter painter(this);
    try {
        if (std::exchange(layersStale_, false))
            layers_.render(*view_, ratio);
        painter.scale(1 / ratio, 1 / ratio);
        painter.drawImage(0, 0, layers_.image());
        painter.resetTransform();
        const OverlayPainter on{
            painter, *view_, palette(), ratio, cellCursor_->isOn(), layers_.showsLife()};
        drawOverlays(on);
        if (const auto way = wayToLife(on); way || findButton_->isVisible())
            QTimer::singleShot(0, this, [this, way] { placeFindButton(way); });
    } catch (const std::bad_alloc&) {
        // Other work has taken the memory, and is about to fail and give it back.
        fadeTick_.start();
    }
}

void Canvas::placeFindButton(const std::optional<WayToLife>& way) {
    if (way) {
        QRect place({}, findButton_->sizeHint());
        place.moveCenter((way->tip - QPointF(way->unit.x() * (place.width() / 2.0 + 36),
                                             way->unit.y() * (place.height() / 2.0 + 36)))
                             .toPoint());
        findButton_->setGeometry(place);
    }
    findButton_->setVisible(way.has_value());
}

std::optional<Point> Canvas::cellAt(QPoint globalPosition) const {
    const QPoint at = mapFromGlobal(globalPosition);
    if (!rect().contains(at))
        return std::nullopt;
    return view_->navigator.camera().cellAt(QPointF(at) * devicePixelRatio() + QPointF(0.5, 0.5));
}

QPointF Canvas::devicePixel(const QSinglePointEvent& event) const {
    return event.position() * devicePixelRatio() + QPointF(0.5, 0.5);
}

Point Canvas::cellUnder(const QSinglePointEvent& event) const {
    return view_->navigator.camera().cellAt(devicePixel(event));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    mouse_ = devicePixel(*event);
    pressedWithPaste_ = view_->editor.floating.isActive();
    const bool handPans = !view_->settings.tool->press && !pressedWithPaste_;
    if (event->button() == Qt::LeftButton && !handPans)
        view_->press(pasteHasLeftTheMouse() ? view_->editor.floating.centre() : cellUnder(*event),
                     event->modifiers());
    else
        pannedFrom_ = devicePixel(*event);
    if (event->buttons() == Qt::RightButton)
        rightClickAt_ = event->pos();
    updateCursorShape();
}

// The second click must not draw on a paste that the first has just put down.
void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!pressedWithPaste_)
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = devicePixel(*event);
    // A dialog that opened in mid-drag has taken the release.
    if (event->buttons() == Qt::NoButton && !cellCursor_->isOn()) {
        view_->release();
        pannedFrom_.reset();
    }
    if (rightClickAt_ && pannedFrom_ &&
        (event->pos() - *rightClickAt_).manhattanLength() < QApplication::startDragDistance())
        return;
    rightClickAt_.reset();
    if (pannedFrom_)
        view_->navigator.pan(*mouse_ - std::exchange(*pannedFrom_, *mouse_));
    else if (!pasteHasLeftTheMouse())
        pointWithMouse(event->modifiers());
}

// A paste that keys have placed stays there until the mouse moves by more than a tremble.
bool Canvas::pasteHasLeftTheMouse() const {
    const FloatingPaste& paste = view_->editor.floating;
    return paste.isActive() && pointed_ && paste.centre() != pointed_->second &&
           (mouse_.value_or(pointed_->first) - pointed_->first).manhattanLength() <
               16 * devicePixelRatio();
}

void Canvas::pointWithMouse(Qt::KeyboardModifiers keys) {
    pointed_ = {*mouse_, view_->navigator.camera().cellAt(*mouse_)};
    view_->pointAt(pointed_->second, keys);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        view_->release();
    pannedFrom_.reset();
    if (std::exchange(rightClickAt_, std::nullopt) && event->button() == Qt::RightButton) {
        if (view_->editor.floating.isActive())
            view_->editor.floating.drop();
        else
            emit menuRequested(event->globalPosition().toPoint());
    }
    updateCursorShape();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    pointed_.reset();
    if (!cellCursor_->isOn())
        view_->pointAt(std::nullopt);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const bool touchpad = isFingerScroll(*event, QGuiApplication::platformName());
    const bool scrolls = (touchpad && !event->modifiers().testFlag(Qt::ControlModifier)) ||
                         event->angleDelta().y() == 0;
    if (scrolls) {
        const QPointF by =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : event->pixelDelta();
        view_->navigator.pan(by * devicePixelRatio());
    } else {
        constexpr double anglePerDoubling = 240; // Two notches.
        view_->navigator.zoomBy(std::exp2(event->angleDelta().y() / anglePerDoubling),
                                devicePixel(*event));
    }
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        cellCursor_->wants(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture)
            view_->navigator.zoomBy(std::max(1 + gesture.value(), 0.1), devicePixel(gesture));
        return true;
    }
    return QWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (cellCursor_->wants(*event)) {
        mouse_.reset();
        cellCursor_->press(*event);
    } else if (event->key() == Qt::Key_Menu) {
        emit menuRequested(mapToGlobal(rect().center()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift)
        cellCursor_->endDrag();
    QWidget::keyReleaseEvent(event);
}

} // namespace lifeboat
