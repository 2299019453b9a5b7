#pragma once

#include "formats/post.h"

#include <QString>

namespace lifeboat {

/// The file that a document came from or was last saved to.
struct FileOrigin {
    /// Notes the file's size and time as they are now.
    static FileOrigin of(const QString& path);
    /// Whether another program has written the file since. A missing file has nothing to lose.
    bool changedOnDisk() const;
    /// Whether there was a file, and there is none now.
    bool isGone() const;

    QString path{}; ///< Absolute; empty if there is no file.
    qint64 size = -1;
    qint64 modified = 0;       ///< In milliseconds since 1970.
    Generation generation = 0; ///< Of the pattern in the file.
    bool readWhole = true;     ///< False if the file holds more than was read from it.
};

/// A document at rest: what a pattern file or a recovery file gives back.
struct StoredWork {
    /// A pattern that has no file to go back to.
    static StoredWork of(const PatternFile& file) {
        return {.snapshot = file.snapshot,
                .metadata = file.metadata,
                .warnings = file.warnings,
                .namesRule = file.namesRule};
    }

    Snapshot snapshot{};
    Metadata metadata{};
    FileOrigin origin{};
    std::vector<std::string> warnings{};
    bool startedOver = false; ///< It owes nothing to the file that `origin` names.
    bool namesRule = false;
    /// If it has entries, the user is to choose among those, and there is no pattern yet.
    Post post{};
    /// If it has no file of its own, the PATTERN argument that would give it again.
    QString copyOf{};
};

/// Reads a file, or any other PATTERN argument. A file whose name is not UTF-8, which Qt cannot
/// save to, gives work with no origin. Throws Error and Cancelled. Any thread may call it.
StoredWork loadWork(const QByteArray& pattern, Progress& progress);

} // namespace lifeboat
