#include "stored_work.h"

#include <QDateTime>
#include <QFileInfo>

namespace lifeboat {

FileOrigin FileOrigin::of(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists())
        return {file.absoluteFilePath()};
    return {file.absoluteFilePath(), file.size(), file.lastModified().toMSecsSinceEpoch()};
}

bool FileOrigin::changedOnDisk() const {
    const FileOrigin now = of(path);
    return now.size >= 0 && (now.size != size || now.modified != modified);
}

StoredWork loadWork(const QString& path, Progress& progress) {
    // Noted before reading, so that a change during the read is noticed later.
    FileOrigin origin = FileOrigin::of(path);
    PatternFile file = readPatternFile(QFileInfo(path).filesystemFilePath(), &progress);
    origin.generation = file.snapshot.generation;
    return {file.snapshot, std::move(file.metadata), origin, std::move(file.warnings)};
}

} // namespace lifeboat
