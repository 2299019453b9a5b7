#pragma once

#include "base/progress.h"
#include "base/saving/byte_sink.h"

#include <filesystem>

namespace lifeboat {

// Any thread may call these.

struct SaveOptions {
    bool isPrivate = false; ///< Only its owner may read the file, whatever it allowed before.
    /// Just before the file is replaced, this passes its point of no return. So a save that throws
    /// Cancelled has changed nothing, and one that has replaced the file was not cancelled.
    Progress* progress = nullptr;
};

/// Replaces the file, whole or not at all, with what `produce` hands to the sink. Links are
/// followed, and the file keeps its owner and permissions. A FIFO or a device is written into.
/// Throws Error with the system's reason, Cancelled, and whatever `produce` throws.
void streamAtomically(const std::filesystem::path& path,
                      const std::function<void(const ByteSink&)>& produce,
                      const SaveOptions& options = {});

/// The same for bytes that are at hand.
void saveAtomically(const std::filesystem::path& path, std::string_view bytes,
                    const SaveOptions& options = {});

/// The absolute path of the same file, with the links and `..` among its folders resolved as the
/// system resolves them. Its last part stays, link or not. If the folder is missing, it is only
/// made absolute.
std::filesystem::path truePath(const std::filesystem::path& path);

} // namespace lifeboat
