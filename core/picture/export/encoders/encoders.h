#pragma once

#include "picture/export/picture.h"

namespace lifeboat {

// One for each PictureFormat. renderPicture() calls them once it has checked the size.

std::string encodePng(const Storyboard& board, const PictureStyle& style, const Metadata& metadata,
                      Progress& progress);
std::string encodeSvg(const Storyboard& board, const PictureStyle& style, const Metadata& metadata,
                      Progress& progress);
std::string encodeGif(const Storyboard& board, const PictureStyle& style, Progress& progress);

} // namespace lifeboat
