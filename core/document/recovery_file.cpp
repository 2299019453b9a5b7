#include "document/recovery_file.h"

#include "base/error.h"
#include "base/saving/atomic_save.h"
#include "formats/tile_dump.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QUuid>

namespace lifeboat {
namespace {

constexpr std::string_view signature = "Lifeboat recovery ";
constexpr int recoveryVersion = 2;

QByteArray originToJson(const StoredWork& work) {
    const FileOrigin& origin = work.origin;
    return QJsonDocument(QJsonObject{{"path", origin.path},
                                     {"size", origin.size},
                                     {"modified", origin.modified},
                                     {"generation", qint64{origin.generation}},
                                     {"readWhole", origin.readWhole},
                                     {"startedOver", work.startedOver}})
        .toJson(QJsonDocument::Compact);
}

// If this line is damaged the work still opens, as a document with no file.
StoredWork originFromJson(const QByteArray& line) {
    const QJsonDocument json = QJsonDocument::fromJson(line);
    return {.origin = {json["path"].toString(), json["size"].toInteger(),
                       json["modified"].toInteger(), json["generation"].toInteger(),
                       json["readWhole"].toBool(true)},
            .startedOver = json["startedOver"].toBool()};
}

} // namespace

QString RecoveryFile::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/lifeboat/recovery";
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::claimAbandoned() {
    std::vector<std::shared_ptr<RecoveryFile>> claimed;
    for (const QFileInfo& entry :
         QDir(folder()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto file = std::make_shared<RecoveryFile>(entry.filePath());
        // Its owner may have removed it and let go just now.
        if (file->claim() && QFile::exists(file->path_))
            claimed.push_back(std::move(file));
    }
    return claimed;
}

RecoveryFile::RecoveryFile()
    : RecoveryFile(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".recovery") {}

RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + ".lock") {
    // A lock lapses only with its process, however old it is.
    lock_.setStaleLockTime(0);
}

// A lock file that is empty or names another machine never lapses by itself. Removing one fails
// while a living process holds it.
bool RecoveryFile::claim() {
    return lock_.isLocked() || lock_.tryLock() || (lock_.removeStaleLockFile() && lock_.tryLock());
}

void RecoveryFile::write(const StoredWork& work, Progress& progress) {
    const auto produce = [&](const ByteSink& sink) {
        sink(std::string(signature) + std::to_string(recoveryVersion) + '\n' +
             originToJson(work).toStdString() + '\n');
        writeTileDump(work.snapshot, work.metadata, sink, progress);
    };
    const std::scoped_lock oneAtATime(writingMutex_);
    {
        const std::scoped_lock guard(mutex_);
        progress.throwIfCancelled();
        if (!QDir().mkpath(folder()) || !claim())
            throw Error("cannot write in this folder", folder().toStdString());
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        writing_ = wanted_ = true;
    }
    const auto finish = qScopeGuard([this] {
        std::unique_lock guard(mutex_);
        writing_ = false;
        if (!wanted_) {
            guard.unlock();
            remove();
        }
    });
    streamAtomically(path_.toStdString(), produce, {.isPrivate = true, .progress = &progress});
}

StoredWork RecoveryFile::read() {
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot read: " + file.errorString().toStdString(), path_.toStdString());
    const QByteArray first = file.readLine().trimmed();
    const int version = first.startsWith(signature) ? first.mid(signature.size()).toInt() : 0;
    if (version > recoveryVersion)
        throw Error("this was written by a later Lifeboat, and is left for it",
                    path_.toStdString());
    try {
        StoredWork work = originFromJson(file.readLine());
        const QByteArray body = file.readAll();
        if (version < 1 || (version == 1 && !body.startsWith("\x1f\x8b")))
            throw Error("it is cut short, or no recovery file");
        const std::string_view bytes(body.constData(), static_cast<std::size_t>(body.size()));
        PatternFile pattern = version == 1 ? readPattern(bytes) : readTileDump(bytes);
        work.snapshot = pattern.snapshot;
        work.metadata = std::move(pattern.metadata);
        return work;
    } catch (const Error& damage) {
        file.rename(path_ + ".damaged");
        throw Error("a damaged recovery file (" + damage.cause() + ") is kept as " +
                    file.fileName().toStdString());
    }
}

void RecoveryFile::remove() {
    const std::scoped_lock guard(mutex_);
    wanted_ = false;
    if (lock_.isLocked())
        QFile::remove(path_);
    if (!writing_)
        lock_.unlock();
}

} // namespace lifeboat
