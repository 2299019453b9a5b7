#include "document/stored_work.h"

#include "library/pattern_argument.h"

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

bool FileOrigin::isGone() const {
    return !path.isEmpty() && !QFileInfo::exists(path);
}

StoredWork loadWork(const QString& pattern, Progress& progress) {
    // Noted before reading, so that a change during the read is noticed later.
    const FileOrigin origin = FileOrigin::of(pattern);
    StoredWork work = StoredWork::of(readPatternArgument(pattern.toStdString(), &progress));
    if (QFileInfo(pattern).isFile()) {
        work.origin = origin;
        work.origin.generation = work.snapshot.generation;
    }
    return work;
}

} // namespace lifeboat
