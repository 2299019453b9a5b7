#pragma once

#include "dialogs/export/export_source.h"

#include <functional>

namespace lifeboat {

class BackgroundJob;

// Call these from the GUI thread. `job` makes the picture and tells of any failure; `copied` is
// called once the picture is on the clipboard.

/// Copies the picture as its file's bytes and, for programs that take no such thing, as an image,
/// with smaller cells if it is vast. Its cells go along, for patternBytesIn().
void copyPicture(const Storyboard& board, const PictureStyle& style, const Metadata& metadata,
                 BackgroundJob& job, const std::function<void()>& copied);

/// Copies the selection, or else the whole pattern, at a size that suits it.
void copyAsImage(const ExportSource& source, BackgroundJob& job,
                 const std::function<void()>& copied = {});

} // namespace lifeboat
