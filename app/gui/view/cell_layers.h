#pragma once

#include "base/stopwatch.h"
#include "picture/painter/cell_painter.h"
#include "picture/screen/cell_image.h"
#include "picture/screen/state_icons.h"

class QWidget;

namespace lifeboat {

class EditorView;
struct CanvasSettings;
struct Difference;

/// The size of a widget's picture, in device pixels.
QSize deviceSize(const QWidget& widget);

inline Colour forecastColour(const Theme& theme) {
    return theme.dark ? theme.born : theme.old;
}

/// Draws the part of a canvas that is made of cells: the world, and what is tinted over it.
class CellLayers {
public:
    /// `pixelRatio` device pixels make one of the window's.
    void render(const EditorView& view, double pixelRatio);
    /// Draws the other world of a comparison instead.
    void renderTheirs(const Difference& difference, const Camera& camera,
                      const CanvasSettings& settings, double pixelRatio);

    /// Drops what it knows of earlier pictures, before another world is drawn.
    void forget() {
        painter_ = {};
        cells_ = {};
    }

    const QImage& image() const { return image_; }
    const CellAges& ages() const { return painter_.ages(); }
    /// Whether any of the world's cells are in sight.
    bool showsLife() const { return showsLife_; }

private:
    /// The first and last stages of a picture. Between them it is small, and takes tints.
    void drawWorld(const Snapshot& world, const Camera& camera, const Theme& theme, int margin);
    void enlarge(const Snapshot& world, const Camera& camera, const CanvasSettings& settings,
                 double pixelRatio);
    void tintMarks(const EditorView& view);
    void tintPaste(const EditorView& view);

    CellPainter painter_;
    StateIcons icons_;
    CellImage cells_;
    CellImage earlier_;
    Stopwatch sinceEarlier_;
    QImage image_;
    bool showsLife_ = false;
};

} // namespace lifeboat
