#pragma once

#include <QIcon>

namespace lifeboat {

/// An icon from resources/icons. It is sharp at any scale and follows the palette.
QIcon icon(const QString& name);

} // namespace lifeboat
