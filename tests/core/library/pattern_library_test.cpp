#include "base/error.h"
#include "library/pattern_library.h"
#include "library/plain_words.h"
#include "support/test_support.h"

#include <QDir>
#include <QSettings>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace lifeboat {

class PatternLibraryTest : public QObject {
    Q_OBJECT

    static void write(const QString& path, const QByteArray& bytes) {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    static QStringList namesIn(PatternLibrary& library, const QString& category,
                               const QString& query = {}) {
        QStringList names;
        if (QTest::qWaitFor([&] { return !library.isIndexing(); }, 60'000)) {
            for (const LibraryEntry& entry : searchEntries(library.entries(), query, category))
                names.append(entry.name);
        }
        return names;
    }

private slots:
    void cleanup() {
        QSettings().clear();
        QDir(PatternLibrary::stampFolder()).removeRecursively();
    }

    void searchPutsTheBestMatchFirst_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("first");
        QTest::newRow("nothing") << "" << "glider";
        QTest::newRow("whole name") << "BOAT" << "boat";
        QTest::newRow("any order") << "gun gosper" << "gosper-glider-gun";
        QTest::newRow("no apostrophe") << "koks" << "koks-galaxy";
        QTest::newRow("no hyphen") << "r pentomino" << "r-pentomino";
        QTest::newRow("no accent") << "ekstrom" << "fireship";
        QTest::newRow("nickname") << "fishhook" << "eater-1";
        QTest::newRow("speed") << "2c/7" << "weekender";
        QTest::newRow("period") << "period 15" << "pentadecathlon";
        QTest::newRow("a whole number") << "period 2" << "blinker";
        QTest::newRow("apgcode") << "xq4_6frc" << "lwss";
    }
    void searchPutsTheBestMatchFirst() {
        QFETCH(QString, query);
        QTEST(searchEntries(builtInEntries(), query).value(0).id, "first");
    }

    void findsBuiltInPatternsByIdOrName() {
        QCOMPARE(loadBuiltIn("glider").snapshot.pattern, picture(".o./..o/ooo"));
        QCOMPARE(loadBuiltIn("Lightweight Spaceship").metadata, loadBuiltIn("lwss").metadata);
        QCOMPARE(loadBuiltIn("rpentomino").metadata.name, "R-pentomino");
        QVERIFY_THROWS_EXCEPTION(Error, loadBuiltIn(""));
        try {
            loadBuiltIn("gosper");
            QFAIL("a part of a name was accepted");
        } catch (const Error& error) {
            QVERIFY(QString(error.what()).contains("try lib:gosper-glider-gun"));
        }
    }

    void indexesAndRemembersFolders() {
        const QTemporaryDir folder;
        write(folder.filePath("a.rle"), "#N Zebra\r\n#O Andr\xe9\r\n#C Stripes\r\n3o!");
        write(folder.filePath("deep/b.CELLS"), "!Name: Ant\n!Six legs\nOOO\n");
        write(folder.filePath("bare.mc.gz"), "\x1f\x8b");
        write(folder.filePath("notes.txt"), "#N Not a pattern");
        QString category;
        {
            PatternLibrary library;
            category = library.addFolder(folder.path());
            QCOMPARE(library.addFolder(folder.path() + "/deep/.."), category);
            QCOMPARE(namesIn(library, category), (QStringList{"Ant", "bare", "Zebra"}));
            QCOMPARE(namesIn(library, category, "andre stripes"), QStringList{"Zebra"});
            QVERIFY_THROWS_EXCEPTION(Error, library.addFolder(folder.filePath("a.rle")));
        }
        PatternLibrary later;
        QCOMPARE(later.addedFolders(), QStringList{category});
        later.refresh();
        QCOMPARE(namesIn(later, category, "legs"), QStringList{"Ant"});
        later.removeFolder(category);
        QCOMPARE(namesIn(later, category), QStringList());
        QVERIFY(PatternLibrary().addedFolders().isEmpty());
        QVERIFY(QFile::exists(folder.filePath("a.rle")));
    }

    void theIndexShowsTheTextThatOpeningDoes() {
        const QTemporaryDir folder;
        const QString text = "#N Kok’s galaxy\n#O Zoë\n#C Two&#10;lines\n3o!";
        for (const QByteArray& bytes :
             {QByteArray("#N Kok\x92s galaxy\n#O Zo\xeb\n#C Two lines\n3o!"),
              QByteArray("#N Kok\x92s galaxy\n#O Zoë\n#C Two lines\n3o!"), text.toUtf8(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(text)),
              QByteArray(
                  "[M2]\n#R B3/S23\n#C Name: Kok’s galaxy\n#C Author: Zoë\n#C Two lines\n*$")}) {
            write(folder.filePath("a.rle"), bytes);
            const auto entry =
                LibraryEntry::describe(folder.filePath("a.rle"), LibraryEntry::Source::Folder, {});
            QCOMPARE(entry.name + '|' + entry.author + '|' + entry.description,
                     "Kok’s galaxy|Zoë|Two lines");
            QCOMPARE(entry.load().metadata.name, "Kok’s galaxy");
        }
    }

    void showsGollysFolderWhereInstalled() {
        const QString golly = qEnvironmentVariable("XDG_DATA_HOME") + "/golly";
        write(golly + "/Patterns/Life/row.rle", "3o!");
        PatternLibrary library;
        library.refresh();
        QCOMPARE(library.categories().last().title, "Golly's patterns");
        QCOMPARE(namesIn(library, library.categories().last().id), QStringList{"row"});
        QDir(golly).removeRecursively();
    }

    void stampsNeverReplaceEachOther() {
        const Rule highLife = Rule::parse("B36/S23");
        PatternLibrary::saveStamp({{picture("oo", {9, 9}), highLife, Topology::torus(40, 40), 7}},
                                  "../a");
        PatternLibrary::saveStamp({{Pattern::filled({0, 0, 1 << 20, 1 << 20})}}, "Vast");
        PatternLibrary::saveStamp({{picture("ooo")}}, "../a");
        QVERIFY_THROWS_EXCEPTION(Error, PatternLibrary::saveStamp({}, "Empty"));
        PatternLibrary library;
        library.refresh();
        QCOMPARE(namesIn(library, "stamp"), (QStringList{"../a", "../a", "Vast"}));
        const QList<LibraryEntry> stamps = searchEntries(library.entries(), {}, "stamp");
        QVERIFY(stamps[1].load().snapshot == (Snapshot{picture("oo"), highLife}));
        QCOMPARE(stamps[0].load().snapshot.pattern, picture("ooo"));
        QVERIFY(stamps[2].load().snapshot.pattern.population() == Count{1} << 40);
    }

    void searchesFiveThousandFiles() {
        const QTemporaryDir folder;
        for (int i = 0; i < 5000; ++i) {
            write(folder.filePath(QString("%1/%2.rle").arg(i % 20).arg(i)),
                  "#N Specimen " + QByteArray::number(i) + "z\n#C " +
                      QByteArray("A line or two about what it does. ").repeated(6) + "\n3o!");
        }
        PatternLibrary library;
        const QString category = library.addFolder(folder.path());
        QVERIFY(library.isIndexing());
        QCOMPARE(namesIn(library, category).size(), 5000);
        QCOMPARE(namesIn(library, {}, "speci 4321z"), QStringList{"Specimen 4321z"});
        QBENCHMARK_ONCE {
            QCOMPARE(searchEntries(library.entries(), "specimen does").size(), 5000);
        }
    }

    void answersInPlainWords_data() {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("behaviour");
        QTest::newRow("blinkers") << "ooo...ooo...ooo/././././ooo...ooo...ooo" << "Six blinkers"
                                  << "An oscillator: it repeats every 2 generations.";
        QTest::newRow("mixed") << "oo...oo....oo./oo..o..o..o..o/.....o.o...o.o/......o.....o."
                               << "Two loaves and a block" << "A still life: it never changes.";
        QTest::newRow("glider") << ".o./..o/ooo" << "Glider"
                                << "A spaceship with period 4, moving down and right at c/4.";
        QTest::newRow("T") << "ooo/.o." << "Settles at generation 9"
                           << "It settles at generation 9, leaving four blinkers.";
        QTest::newRow("lonely") << "oo" << "Dies at generation 1"
                                << "No cell is left alive at generation 1.";
        QTest::newRow("empty") << "." << "Nothing" << "There are no live cells.";
    }
    void answersInPlainWords() {
        QFETCH(QString, cells);
        const Snapshot snapshot{picture(cells.toStdString())};
        const Identity identity = identify(snapshot);
        QTEST(PlainWords::headline(identity, PlainWords::libraryName(identity, snapshot)),
              "headline");
        QTEST(PlainWords::behaviour(identity), "behaviour");
    }
};

LIFEBOAT_TEST(PatternLibraryTest)

} // namespace lifeboat

#include "pattern_library_test.moc"
