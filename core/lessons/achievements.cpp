#include "lessons/achievements.h"

#include "base/error.h"
#include "base/saving/atomic_save.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <mutex>

namespace lifeboat {
namespace {

constexpr int achievementsVersion = 1;

} // namespace

QString Achievements::path() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/lifeboat/progress.json";
}

Achievements Achievements::load() {
    Achievements stored;
    QFile file(path());
    if (!file.open(QIODevice::ReadOnly))
        return stored;
    constexpr qint64 largestFile = 1 << 20;
    const QJsonDocument json = QJsonDocument::fromJson(file.read(largestFile));
    stored.version_ = json["version"].toInt();
    const QJsonObject best = json["best"].toObject();
    for (auto each = best.begin(); each != best.end(); ++each)
        stored.best_.insert(each.key(), each.value().toInteger());
    return stored;
}

std::optional<std::int64_t> Achievements::best(const Task& task) const {
    return best_.contains(task.id) ? std::optional<std::int64_t>(best_[task.id]) : std::nullopt;
}

bool Achievements::note(const Task& task, std::int64_t score) {
    if (const auto before = best(task); before && !task.prefers(score, *before))
        return false;
    best_[task.id] = score;
    return true;
}

void Achievements::store(const Task& task, std::int64_t score) {
    static std::mutex oneAtATime;
    const std::scoped_lock guard(oneAtATime);
    Achievements stored = load();
    if (stored.version_ > achievementsVersion)
        throw Error("this was written by a later Lifeboat, and is left for it",
                    path().toStdString());
    if (!stored.note(task, score))
        return;
    if (stored.version_ == 0)
        QFile::rename(path(), path() + ".damaged");
    QJsonObject best;
    for (auto each = stored.best_.cbegin(); each != stored.best_.cend(); ++each)
        best.insert(each.key(), each.value());
    QDir().mkpath(QFileInfo(path()).path());
    const QJsonDocument json(QJsonObject{{"version", achievementsVersion}, {"best", best}});
    saveAtomically(path().toStdString(), json.toJson().toStdString());
}

} // namespace lifeboat
