#pragma once

#include "picture/theme.h"
#include "rules/snapshot.h"

#include <QImage>

namespace lifeboat {

constexpr int thumbnailCellSize = 12;

/// A picture of exactly `size` device pixels with `area` centred in it, as large as fits crisply
/// up to `maxCellSize` pixels a cell. Any thread may call it.
QImage thumbnail(const Pattern& pattern, const Rule& rule, const Rect& area, QSize size,
                 const Theme& theme, int maxCellSize = thumbnailCellSize);
/// The same for a widget: `size` is in its pixels, and a cell looks as large on any screen.
QImage screenThumbnail(const Snapshot& world, const Rect& area, QSize size, const Theme& theme,
                       qreal pixelRatio);

} // namespace lifeboat
