#pragma once

#include <QStyleOptionViewItem>

namespace lifeboat {

// What the library's tiles and those of findings have in common.

constexpr int tilePadding = 3;

/// Where the picture goes: at the top of a tile, or at the left of a row.
QRect tileFrame(const QRect& tile, bool isRow);
/// The size at which tiles with so many lines of caption fill `width`.
QSize tileSize(int width, const QFont& font, int captionLines, bool isRow);

/// Fills the frame with the picture, or with `blank` if that is null. Its outline shows whether the
/// item is selected or under the pointer.
void paintTilePicture(QPainter& painter, const QStyleOptionViewItem& option, const QRect& frame,
                      const QImage& picture, const QColor& blank);

QFont captionFont(QFont font);
/// Writes the name on one or two lines at the top of `area`, and gives how many.
int paintTileName(QPainter& painter, const QRect& area, const QString& name);

} // namespace lifeboat
