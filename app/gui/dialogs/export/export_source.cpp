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
    return format == PictureFormat::Gif ? planAnimation(shown, area, frames, progress)
                                        : planStill(shown, area);
}

} // namespace lifeboat
