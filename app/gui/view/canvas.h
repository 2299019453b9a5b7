#pragma once

#include "view/cell_cursor.h"
#include "view/cell_layers.h"
#include "view/way_to_life.h"

#include <QWidget>

class QPushButton;
class QSinglePointEvent;

namespace lifeboat {

/// Paints an EditorView, and forwards the mouse, the touchpad and the keyboard to it.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// It needs one before it is shown.
    void setView(EditorView& view);
    EditorView& view() const { return *view_; }
    CellCursor& cellCursor() { return *cellCursor_; }
    const CellAges& ages() const { return layers_.ages(); }
    /// Call it when the shared settings change.
    void refresh();
    /// The cell at a place on the screen, if that is on the canvas.
    std::optional<Point> cellAt(QPoint globalPosition) const;

signals:
    /// A right click that did not drag, or the menu key.
    void menuRequested(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void matchCameraToSize();
    void updateCursorShape();
    bool pasteHasLeftTheMouse() const;
    void pointWithMouse(Qt::KeyboardModifiers keys);
    void placeFindButton(const std::optional<WayToLife>& way);
    QPointF devicePixel(const QSinglePointEvent& event) const;
    Point cellUnder(const QSinglePointEvent& event) const;

    EditorView* view_ = nullptr;
    std::optional<CellCursor> cellCursor_;
    CellLayers layers_;
    bool layersStale_ = true;
    QTimer fadeTick_;
    /// Where the mouse last pointed, in device pixels and as a cell.
    std::optional<std::pair<QPointF, Point>> pointed_;
    QPushButton* findButton_;
    bool pressedWithPaste_ = false;
    std::optional<QPointF> pannedFrom_;
    std::optional<QPoint> rightClickAt_; ///< Until the press turns out to be a drag.
    std::optional<QPointF> mouse_;       ///< In device pixels, while it is over the canvas.
};

} // namespace lifeboat
