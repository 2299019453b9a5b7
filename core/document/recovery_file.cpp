#include "document/recovery_file.h"

#include "base/error.h"
#include "base/saving/atomic_save.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace lifeboat {
namespace {

constexpr std::string_view signature = "Lifeboat recovery ";
constexpr int recoveryVersion = 1;

QByteArray originToJson(const FileOrigin& origin) {
    return QJsonDocument(QJsonObject{{"path", origin.path},
                                     {"size", origin.size},
                                     {"modified", origin.modified},
                                     {"generation", qint64{origin.generation}}})
        .toJson(QJsonDocument::Compact);
}

// If this line is damaged the work still opens, as a document with no file.
FileOrigin originFromJson(const QByteArray& line) {
    const QJsonDocument json = QJsonDocument::fromJson(line);
    return {json["path"].toString(), json["size"].toInteger(), json["modified"].toInteger(),
            json["generation"].toInteger()};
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
        if (file->lock_.tryLock() && QFile::exists(file->path_))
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

void RecoveryFile::write(const StoredWork& work, Progress& progress) {
    const std::string bytes =
        std::string(signature) + std::to_string(recoveryVersion) + '\n' +
        originToJson(work.origin).toStdString() + '\n' +
        writePattern(work.snapshot, work.metadata, {Format::Macrocell, true}, &progress);
    const std::scoped_lock guard(mutex_);
    progress.throwIfCancelled();
    if (!QDir().mkpath(folder()) || (!lock_.isLocked() && !lock_.tryLock()))
        throw Error("cannot write in this folder", folder().toStdString());
    saveAtomically(path_, bytes);
}

StoredWork RecoveryFile::read() {
    const std::scoped_lock guard(mutex_);
    QFile file(path_);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot read: " + file.errorString().toStdString(), path_.toStdString());
    const QByteArray first = file.readLine().trimmed();
    const int version = first.startsWith(signature) ? first.mid(signature.size()).toInt() : 0;
    if (version > recoveryVersion)
        throw Error("this was written by a later Lifeboat, and is left for it",
                    path_.toStdString());
    try {
        const FileOrigin origin = originFromJson(file.readLine());
        const QByteArray body = file.readAll();
        if (version != recoveryVersion || !body.startsWith("\x1f\x8b"))
            throw Error("it is cut short, or no recovery file");
        PatternFile pattern =
            readPattern({body.constData(), static_cast<std::size_t>(body.size())});
        return {pattern.snapshot, std::move(pattern.metadata), origin};
    } catch (const Error& damage) {
        file.rename(path_ + ".damaged");
        throw Error("a damaged recovery file (" + damage.cause() + ") is kept as " +
                    file.fileName().toStdString());
    }
}

void RecoveryFile::remove() {
    const std::scoped_lock guard(mutex_);
    QFile::remove(path_);
    lock_.unlock();
}

} // namespace lifeboat
