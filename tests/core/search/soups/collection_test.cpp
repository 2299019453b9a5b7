#include "base/error.h"
#include "search/soups/collection.h"
#include "search/soups/soup_search.h"
#include "support/test_support.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

namespace lifeboat {

class CollectionTest : public QObject {
    Q_OBJECT

    QString path() const { return folder_->filePath("data/collection.json"); }
    void write(const QByteArray& bytes) const {
        QDir().mkpath(folder_->filePath("data"));
        QFile file(path());
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }
    static QByteArray contents(const QString& name) {
        QFile file(name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static SoupReport search(const SoupSeries& series, SoupRange range) {
        Progress progress;
        return searchSoups({series, range, 1}, progress);
    }
    Collection store(const SoupSeries& series, SoupRange range) const {
        return Collection::store(path(), series, search(series, range));
    }
    Collection::Shelf lifeShelf() const {
        return Collection::load(path()).shelves[{"B3/S23", "C1"}];
    }

    static QByteArray versionOne() {
        return "{\"version\": 1, \"shelves\": ["
               "{\"rule\": \"B3/S23\", \"symmetry\": \"C1\","
               " \"searched\": {\"a\": [{\"from\": 0, \"soups\": 30}], \"b\": [{\"from\": 5, "
               "\"soups\": 2}]},"
               " \"objects\": {\"xs4_33\": {\"count\": 200, \"soup\": \"a0\"}}},"
               "{\"rule\": \"23/3/3\", \"symmetry\": \"D8_1\","
               " \"searched\": {\"a\": [{\"from\": 0, \"soups\": 1}]},"
               " \"objects\": {\"xp2_3_1_2\": {\"count\": 4, \"soup\": \"a0\","
               " \"cells\": [[0, 0, 1], [0, 1, 2]]}}}]}";
    }

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void readsAndKeepsVersionOne() {
        write("\xef\xbb\xbf" + versionOne());
        QCOMPARE(lifeShelf().soupCount(), 32);
        QCOMPARE(lifeShelf().objects["xs4_33"].example, picture("oo/oo"));
        const SoupSeries series{.seed = "a"};
        store(series, {30, 40});
        QCOMPARE(lifeShelf().objects["xs4_33"].count,
                 200 + search(series, {30, 40}).objects["xs4_33"].count);
        QCOMPARE(lifeShelf().objects["xs4_33"].soup, "a0");
        Collection stored = Collection::load(path());
        const Collection::Shelf other = stored.shelves[{"23/3/3", "D8_1"}];
        QCOMPARE(other.objects.at("xp2_3_1_2").example, picture("o/2"));
        QVERIFY(stored.holds("23/3/3", "xp2_3_1_2") && !stored.holds("23/3/3", "xs4_33"));
    }

    // The counts are what that release's command line gives for the same soups.
    void aReleasedCollectionOpensWholeAndIsKept() {
        write(contents(RELEASED_FOLDER "/9bce667/collection.json"));
        store({.rule = Rule::parse("B3/S12")}, {0, 1});
        Collection stored = Collection::load(path());
        QCOMPARE(stored.shelves.size(), 4U);
        const auto listOf = [](const Collection::Shelf& shelf) {
            QStringList list;
            for (const auto& [code, specimen] : shelf.objects)
                list << QString::fromStdString(code + ' ' + std::to_string(specimen.count) + ' ' +
                                               specimen.soup);
            return list.join("; ");
        };

        Collection::Shelf life = stored.shelves[{"B3/S23", "C1"}];
        QCOMPARE(listOf(life), "xp2_7 38 lifeboat0; xq4_153 7 lifeboat0; xs4_33 33 lifeboat0; "
                               "xs5_253 11 lifeboat0; xs6_356 2 été5; xs6_696 14 lifeboat0; "
                               "xs7_2596 6 lifeboat0; xs7_25ac 1 lifeboat2; xs8_6996 2 lifeboat2");
        QVERIFY((life.searched["lifeboat"].ranges() == std::vector<SoupRange>{{0, 3}, {10, 12}}));
        QVERIFY((life.searched["été"].ranges() == std::vector<SoupRange>{{5, 6}}));

        const Collection::Shelf highLife = stored.shelves[{"B36/S23", "D8_1"}];
        QCOMPARE(listOf(highLife), "xp2_318c 4 lifeboat1");
        QCOMPARE(highLife.soupCount(), 2);

        const Collection::Shelf fading = stored.shelves[{"23/3/3", "C2_1"}];
        QCOMPARE(listOf(fading), "xs4_33_330,0_0 14 lifeboat0; xs5_253_2530,0_0 2 lifeboat2; "
                                 "xs6_696_6960,0_0 10 lifeboat2; xs8_6996_69960,0_0 4 lifeboat0");
        QCOMPARE(fading.objects.at("xs6_696_6960,0_0").example, picture(".oo./o..o/.oo."));
        QCOMPARE(fading.soupCount(), 6);
    }

    void noSoupIsCountedTwice() {
        const SoupSeries series{.seed = "twice"};
        for (const SoupRange range : {SoupRange{10, 20}, {10, 20}, {0, 30}, {5, 8}})
            store(series, range);
        Collection::Shelf shelf = lifeShelf();
        QCOMPARE(shelf.soupCount(), 30);
        for (const auto& [code, find] : search(series, {0, 30}).objects)
            QCOMPARE(shelf.objects[code].count, find.count);
    }

    void twoWritersLoseNothing() {
        const auto addTo = [this](const char* seed) {
            for (int i = 0; i < 5; ++i)
                store({.seed = seed}, {i, i + 1});
        };
        std::jthread other(addTo, "other");
        addTo("one");
        other.join();
        QCOMPARE(lifeShelf().soupCount(), 10);
    }

    void aDamagedFileIsSetAside() {
        const QByteArrayList damaged{versionOne().chopped(9), versionOne().replace("200", "-1"),
                                     versionOne().replace("xs4_33", "xs4_3!"), "[]"};
        for (qsizetype i = 0; i < damaged.size(); ++i) {
            write(damaged[i]);
            QVERIFY(Collection::load(path()).shelves.empty());
            store({}, {0, 3});
            QCOMPARE(lifeShelf().soupCount(), 3);
            QCOMPARE(contents(path() + ".damaged" + (i > 0 ? QString::number(i + 1) : "")),
                     damaged[i]);
        }
    }

    void aLaterVersionIsLeftAlone() {
        const QByteArray later = "{\"version\": 2, \"drawers\": []}";
        write(later);
        QVERIFY_THROWS_EXCEPTION(Error, Collection::load(path()));
        QVERIFY_THROWS_EXCEPTION(Error, store({}, {0, 3}));
        QCOMPARE(contents(path()), later);
    }
};

LIFEBOAT_TEST(CollectionTest)

} // namespace lifeboat

#include "collection_test.moc"
