#pragma once

#include "document/stored_work.h"

#include <QLockFile>

#include <memory>
#include <mutex>

namespace lifeboat {

/// One document's copy of its unsaved work. A lock keeps other running copies of the program away
/// from it, and lapses if this one dies. Any thread may call it.
///
/// Format version 2: the line "Lifeboat recovery 2", a line of JSON about the document's own file,
/// then the pattern as a tile dump, whose checksum shows any damage. Version 1 has gzipped
/// macrocell.
class RecoveryFile {
public:
    static QString folder();
    /// Takes over the files whose programs are gone, oldest first.
    static std::vector<std::shared_ptr<RecoveryFile>> claimAbandoned();

    /// A new one. Nothing is on disk until it is written.
    RecoveryFile();
    explicit RecoveryFile(const QString& path);

    /// Throws Error and Cancelled. Cancel `progress` before remove(), and a write under way cannot
    /// bring the file back.
    void write(const StoredWork& work, Progress& progress);
    /// A damaged file is renamed, never deleted, and the Error says to what. A file from a later
    /// release is left as it is.
    StoredWork read();
    /// Does not wait for a write.
    void remove();

private:
    bool claim();

    QString path_;
    std::mutex writingMutex_;
    std::mutex mutex_; ///< Guards all that follows, and is never held for long.
    QLockFile lock_;
    bool writing_ = false;
    bool wanted_ = true;
};

} // namespace lifeboat
