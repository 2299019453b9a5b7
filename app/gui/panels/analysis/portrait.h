#pragma once

#include "picture/theme.h"

#include <QPixmap>

namespace lifeboat {

class Pattern;

/// A square thumbnail with round corners, `side` logical pixels across.
QPixmap portrait(const Pattern& cells, const Rule& rule, const Theme& theme, int side,
                 qreal pixelRatio);

} // namespace lifeboat
