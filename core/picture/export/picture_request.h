#pragma once

#include "picture/export/picture.h"

namespace lifeboat {

/// A picture of a whole pattern, as the command line and scripts ask for one. What they leave open
/// is chosen to suit the pattern. Any thread may use it.
struct PictureRequest {
    /// Takes the format from the name's extension. Throws Error if that names none.
    void setFormatFor(std::string_view fileName);
    /// One frame, or for a GIF an animation. Throws Error and Cancelled.
    Storyboard plan(const Snapshot& snapshot, Progress& progress) const;
    /// `style`, with the cell size settled.
    PictureStyle styleFor(const Storyboard& board) const;

    PictureStyle style{};
    std::optional<CellSize> cellSize{};
    std::optional<int> frames{};
};

} // namespace lifeboat
