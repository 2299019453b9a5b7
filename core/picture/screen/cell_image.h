#pragma once

#include "picture/screen/camera.h"
#include "picture/theme.h"

#include <QImage>
#include <QLineF>

#include <span>

namespace lifeboat {

/// A viewport with one pixel for each pixel of its RasterFrame. Layers are blended at this size,
/// and enlarged once. One thread at a time may use it.
class CellImage {
public:
    /// Starts again from `values`, as rasterise() gives them for the frame.
    void reset(const RasterFrame& frame, std::span<const std::uint8_t> values,
               const ColourTable& colours);
    /// Blends `share` parts in 256 of `colour` into the pattern's cells.
    void tint(const Pattern& cells, Colour colour, unsigned share);
    /// Makes a picture of a few specks easier to see, and less so the more there are.
    void boldenSpecks(std::span<const std::uint8_t> values, Colour colour);
    /// Gives everything beyond `area` one colour.
    void fillOutside(const Rect& area, Colour colour);
    /// Keeps only `share` parts in 256 of the change from `earlier`, if that shows the same frame.
    void fadeFrom(const CellImage& earlier, unsigned share);

    struct Grid {
        Colour minor = 0;
        Colour major = 0; ///< Every tenth line.
        Rect area;        ///< Where lines are drawn; nowhere if empty.
    };
    /// Paints the camera's picture into `target`, reusing its memory.
    void enlarge(const Camera& camera, const Grid& grid, QImage& target) const;

private:
    RasterFrame frame_;
    std::vector<Colour> pixels_;
};

/// The visible edges between a pattern's cells and dead ones, in the camera's pixels.
QList<QLineF> outlineOf(const Pattern& cells, const Camera& camera);

} // namespace lifeboat
