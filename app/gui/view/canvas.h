#pragma once

#include "view/cell_cursor.h"
#include "view/cell_layers.h"
#include "view/editor_view.h"

#include <QWidget>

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

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void matchCameraToSize();
    void updateCursorShape();
    QPointF devicePixel(const QSinglePointEvent& event) const;
    Point cellUnder(const QSinglePointEvent& event) const;

    EditorView* view_ = nullptr;
    std::optional<CellCursor> cellCursor_;
    CellLayers layers_;
    bool layersStale_ = true;
    QTimer fadeTick_;
    std::optional<QPointF> pannedFrom_;
    std::optional<QPointF> mouse_; ///< In device pixels, while it is over the canvas.
};

} // namespace lifeboat
