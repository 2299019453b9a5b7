#include "document/stored_work.h"

#include "base/saving/atomic_save.h"
#include "library/pattern_argument.h"

#include <QDateTime>
#include <QFileInfo>

namespace lifeboat {

FileOrigin FileOrigin::of(const QString& path) {
    const QFileInfo file(QString::fromStdString(truePath(path.toStdString()).string()));
    if (!file.exists())
        return {file.filePath()};
    return {file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch()};
}

bool FileOrigin::changedOnDisk() const {
    const FileOrigin now = of(path);
    return now.size >= 0 && (now.size != size || now.modified != modified);
}

bool FileOrigin::isGone() const {
    return !path.isEmpty() && !QFileInfo::exists(path);
}

StoredWork loadWork(const QByteArray& pattern, Progress& progress) {
    const QString path = QFile::decodeName(pattern);
    // Noted before reading, so that a change during the read is noticed later.
    const FileOrigin origin = FileOrigin::of(path);
    const PatternFile file = readPatternArgument(pattern.toStdString(), &progress);
    StoredWork work = StoredWork::of(file);
    if (QFile::encodeName(path) != pattern) {
        if (work.metadata.name.empty())
            work.metadata.name =
                QFileInfo(QString::fromLatin1(pattern)).completeBaseName().toStdString();
    } else if (QFileInfo(path).isFile()) {
        work.origin = origin;
        work.origin.generation = work.snapshot.generation;
        work.origin.readWhole = file.readWhole;
    } else if (path != "-" && !QFileInfo::exists(path)) { // A pipe cannot be read again.
        const bool inArchive = path.contains('/') && !path.startsWith("lib:");
        work.copyOf = inArchive ? QFileInfo(path).absoluteFilePath() : path;
        if (inArchive && work.metadata.name.empty())
            work.metadata.name = QFileInfo(path).completeBaseName().toStdString();
    }
    return work;
}

} // namespace lifeboat
