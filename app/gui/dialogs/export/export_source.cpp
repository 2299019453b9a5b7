#include "dialogs/export/export_source.h"

namespace lifeboat {

Storyboard ExportSource::plan(Part part, PictureFormat format, std::optional<int> frames,
                              Progress& progress) const {
    Snapshot shown = snapshot;
    std::optional<Rect> area;
    if (part == Part::View)
        area = view;
    if (part == Part::Selection)
        shown.pattern = shown.pattern.within(selectionMask);
    Storyboard board = format == PictureFormat::Gif ? planAnimation(shown, area, frames, progress)
                                                    : planStill(shown, area);
    board.ages = ages;
    return board;
}

} // namespace lifeboat
