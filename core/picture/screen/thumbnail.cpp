#include "picture/screen/thumbnail.h"

#include "picture/screen/cell_image.h"

namespace lifeboat {

QImage thumbnail(const Pattern& pattern, const Rule& rule, const Rect& area, QSize size,
                 const Theme& theme, int maxCellSize) {
    Camera camera;
    camera.setLattice(rule.neighbourhood().lattice());
    camera.resize(size);
    camera.fit(area, maxCellSize, 1);
    const Viewport viewport = camera.viewport();
    CellImage cells;
    cells.reset(viewport, rasterise(pattern, viewport), theme.colours(rule, viewport.shift));
    QImage image;
    cells.enlarge(
        camera,
        {theme.background, theme.background, camera.scale() >= 4 ? Rect::everything() : Rect{}},
        image);
    return image;
}

QImage screenThumbnail(const Snapshot& world, const Rect& area, QSize size, const Theme& theme,
                       qreal pixelRatio) {
    QImage image = thumbnail(world.pattern, world.rule, area, size * pixelRatio, theme,
                             qRound(thumbnailCellSize * pixelRatio));
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace lifeboat
