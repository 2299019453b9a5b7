#include "search/soups/collection.h"

#include "base/error.h"
#include "base/saving/atomic_save.h"
#include "formats/apgcode.h"
#include "formats/bytes/readable_text.h"
#include "formats/bytes/text_decoding.h"
#include "search/soups/object_code.h"
#include "search/soups/soup_search.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

#include <mutex>

namespace lifeboat {
namespace {

constexpr int collectionVersion = 1;
constexpr qint64 largestCollection = qint64{64} << 20;

void requireIntact(bool isIntact) {
    if (!isIntact)
        throw Error("damaged");
}

std::int64_t storedNumber(const QJsonValue& value, std::int64_t least, std::int64_t most) {
    const std::int64_t number = value.toInteger(least - 1);
    requireIntact(number >= least && number <= most);
    return number;
}

Collection::Specimen specimenOf(const std::string& code, const QJsonValue& json) {
    constexpr Coord furthest = 1 << 20;
    requireIntact(json["soup"].isString());
    Cells cells;
    for (const QJsonValue cell : json["cells"].toArray()) {
        cells.push_back({{storedNumber(cell[0], 0, furthest), storedNumber(cell[1], 0, furthest)},
                         static_cast<State>(storedNumber(cell[2], 1, 255))});
    }
    return {storedNumber(json["count"], 1, soupLimit), json["soup"].toString().toStdString(),
            isApgcode(code) ? decodeApgcode(code) : patternOf(cells)};
}

Collection::Shelf shelfOf(const QJsonValue& json) {
    requireIntact(json["searched"].isObject() && json["objects"].isObject());
    Collection::Shelf shelf;
    const QJsonObject searched = json["searched"].toObject();
    std::int64_t room = soupLimit;
    for (auto seed = searched.begin(); seed != searched.end(); ++seed) {
        requireIntact(seed->isArray());
        for (const QJsonValue range : seed->toArray()) {
            const std::int64_t from = storedNumber(range["from"], 0, soupLimit);
            const std::int64_t count = storedNumber(range["soups"], 1, room);
            shelf.searched[seed.key().toStdString()].add(SoupRange{from, from + count});
            room -= count;
        }
    }
    const QJsonObject objects = json["objects"].toObject();
    for (auto each = objects.begin(); each != objects.end(); ++each)
        shelf.objects[each.key().toStdString()] = specimenOf(each.key().toStdString(), *each);
    return shelf;
}

/// Null if it is not JSON.
QJsonDocument parsedCollection(const std::string& bytes) {
    try {
        std::string storage;
        return QJsonDocument::fromJson(
            QByteArray::fromStdString(decodeText(readableText(bytes, storage))));
    } catch (const Error&) {
        return {};
    }
}

/// nullopt if it is damaged.
std::optional<Collection> readCollection(const QString& path) {
    QFile file(path);
    if (!file.exists())
        return Collection();
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString().toStdString(), path.toStdString());
    if (file.size() > largestCollection)
        throw Error("a collection has at most 64 MiB", path.toStdString());
    const QJsonDocument json = parsedCollection(file.read(file.size()).toStdString());
    if (json["version"].toDouble() > collectionVersion)
        throw Error("this was written by a later Lifeboat, and is left for it", path.toStdString());
    try {
        requireIntact(json["version"] == collectionVersion && json["shelves"].isArray());
        Collection collection;
        for (const QJsonValue shelf : json["shelves"].toArray()) {
            const Collection::ShelfName name{
                shelf["rule"].toString().toStdString(),
                SoupSymmetry::parse(shelf["symmetry"].toString().toStdString()).name()};
            requireIntact(collection.shelves.emplace(name, shelfOf(shelf)).second);
        }
        return collection;
    } catch (const Error&) {
        return std::nullopt;
    }
}

QJsonObject specimenAsJson(const std::string& code, const Collection::Specimen& specimen) {
    QJsonObject json{{"count", qint64{specimen.count}},
                     {"soup", QString::fromStdString(specimen.soup)}};
    if (isApgcode(code))
        return json;
    QJsonArray cells;
    for (const Cell& cell : specimen.example.cells()) {
        const Point at = cell.position - specimen.example.bounds().topLeft();
        cells.append(QJsonArray{qint64{at.x}, qint64{at.y}, cell.state});
    }
    json["cells"] = cells;
    return json;
}

QByteArray collectionAsJson(const Collection& collection) {
    QJsonArray shelves;
    for (const auto& [name, shelf] : collection.shelves) {
        QJsonObject searched;
        for (const auto& [seed, soups] : shelf.searched) {
            QJsonArray ranges;
            for (const auto [from, to] : soups.ranges())
                ranges.append(QJsonObject{{"from", qint64{from}}, {"soups", qint64{to - from}}});
            searched[QString::fromStdString(seed)] = ranges;
        }
        QJsonObject objects;
        for (const auto& [code, specimen] : shelf.objects)
            objects[QString::fromStdString(code)] = specimenAsJson(code, specimen);
        shelves.append(QJsonObject{{"rule", QString::fromStdString(name.first)},
                                   {"symmetry", QString::fromStdString(name.second)},
                                   {"searched", searched},
                                   {"objects", objects}});
    }
    return QJsonDocument(QJsonObject{{"version", collectionVersion}, {"shelves", shelves}})
        .toJson(QJsonDocument::Compact);
}

void setDamagedAside(const QString& path) {
    QString name = path + ".damaged";
    for (int number = 2; QFile::exists(name); ++number)
        name = path + ".damaged" + QString::number(number);
    if (!QFile::rename(path, name))
        throw Error("this is damaged, and cannot be set aside", path.toStdString());
}

void shelve(Collection::Shelf& shelf, const SoupSeries& series, const SoupReport& report) {
    shelf.searched[series.seed].add(report.soups);
    for (const auto& [code, find] : report.objects) {
        const auto [entry, isNew] = shelf.objects.try_emplace(code);
        if (isNew) {
            entry->second = {0, series.soup(find.firstSoup).text,
                             isApgcode(code) ? decodeApgcode(code) : find.example};
        }
        entry->second.count += find.count;
    }
}

/// Stores the report if `uncounted` turns out to be all of its soups.
Collection storeIfUncounted(const QString& path, const SoupSeries& series, const SoupReport& report,
                            SoupRanges& uncounted) {
    static std::mutex oneAtATime;
    const std::scoped_lock guard(oneAtATime);
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    // Longer than it takes for a lock that was left behind to go stale.
    if (!lock.tryLock(std::chrono::seconds(40))) {
        throw Error(lock.error() == QLockFile::LockFailedError ? "another program keeps this locked"
                                                               : "its folder cannot be written to",
                    path.toStdString());
    }
    const std::optional<Collection> stored = readCollection(path);
    Collection collection = stored.value_or(Collection());
    Collection::Shelf& shelf = collection.shelves[{series.rule.toString(), series.symmetry.name()}];
    uncounted = report.soups.without(shelf.searched[series.seed]);
    if (uncounted != report.soups)
        return collection;
    shelve(shelf, series, report);
    const QByteArray bytes = collectionAsJson(collection);
    if (bytes.size() > largestCollection)
        throw Error("the collection is full, at 64 MiB", path.toStdString());
    if (!stored)
        setDamagedAside(path);
    saveAtomically(path.toStdString(), bytes.toStdString());
    return collection;
}

} // namespace

std::int64_t Collection::Shelf::soupCount() const {
    std::int64_t count = 0;
    for (const auto& [seed, soups] : searched)
        count += soups.count();
    return count;
}

QString Collection::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/lifeboat/collection.json";
}

Collection Collection::load(const QString& path) {
    return readCollection(path).value_or(Collection());
}

Collection Collection::store(const QString& path, const SoupSeries& series, SoupReport report) {
    while (report.soups.count() > 0) {
        SoupRanges uncounted;
        Collection collection = storeIfUncounted(path, series, report, uncounted);
        if (uncounted == report.soups)
            return collection;
        report = {};
        Progress unwatched;
        for (const SoupRange range : uncounted.ranges())
            report.add(searchSoups({.series = series, .range = range}, unwatched));
    }
    return load(path);
}

bool Collection::holds(const std::string& rule, const std::string& code) const {
    return std::ranges::any_of(shelves, [&](const auto& entry) {
        return entry.first.first == rule && entry.second.objects.contains(code);
    });
}

} // namespace lifeboat
