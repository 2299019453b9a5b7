#pragma once

#include "pattern/pattern.h"
#include "picture/theme.h"

#include <QImage>

namespace lifeboat {

/// A picture of exactly `size` device pixels with `area` centred in it, as large as fits crisply
/// up to `maxCellSize` pixels a cell. Any thread may call it.
QImage thumbnail(const Pattern& pattern, const Rule& rule, const Rect& area, QSize size,
                 const Theme& theme, int maxCellSize = 12);

} // namespace lifeboat
