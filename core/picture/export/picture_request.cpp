#include "picture/export/picture_request.h"

#include "base/error.h"

namespace lifeboat {

void PictureRequest::setFormatFor(std::string_view fileName) {
    const auto format = pictureFormatForName(fileName);
    if (!format)
        throw Error("a picture's name ends in .png, .svg or .gif");
    style.format = *format;
}

Storyboard PictureRequest::plan(const Snapshot& snapshot, Progress& progress) const {
    if (style.format != PictureFormat::Gif)
        return planStill(snapshot);
    checkBeforePlanning(snapshot, frames, styleFor(planStill(snapshot)));
    return planAnimation(snapshot, {}, frames, progress);
}

PictureStyle PictureRequest::styleFor(const Storyboard& board) const {
    PictureStyle settled = style;
    settled.cellSize = naturalCellSize(board.extent());
    // Left to choose, it goes down as far as one pixel to make a long animation fit.
    settled.cellSize = cellSize.value_or(CellSize{largestCellSize(board, settled).pixels});
    return settled;
}

} // namespace lifeboat
