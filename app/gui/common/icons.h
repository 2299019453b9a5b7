#pragma once

#include <QIcon>

namespace lifeboat {

/// An icon from resources/icons. It is sharp at any scale and follows the palette.
QIcon icon(const QString& name);
/// Keeps the room of an icon in a list.
QIcon blankIcon();

} // namespace lifeboat
