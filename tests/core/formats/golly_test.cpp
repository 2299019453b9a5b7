// bgolly is the judge of what rules and worlds mean, and of whether our files travel.

#include "base/error.h"
#include "core/formats/random_snapshots.h"
#include "formats/pattern_file.h"
#include "support/test_support.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace lifeboat {

class GollyTest : public QObject {
    Q_OBJECT

    /// One generation, straight from the definitions.
    static Snapshot naiveStep(const Snapshot& now) {
        const Rect reach = now.topology.isFinite()
                               ? now.topology.bounds()
                               : Rect{-12, -12, 24, 24}.intersected(now.topology.bounds());
        PatternBuilder next;
        for (Coord y = reach.y; y < reach.bottom(); ++y) {
            for (Coord x = reach.x; x < reach.right(); ++x) {
                std::array<State, 9> block{};
                for (int i = 0; i < 9; ++i) {
                    if (const auto cell = now.topology.resolve({x + i % 3 - 1, y + i / 3 - 1}))
                        block[i] = now.pattern.at(*cell);
                }
                next.add({x, y}, now.rule.next(block, now.generation));
            }
        }
        return {next.build(), now.rule, now.topology, now.generation + 1};
    }

    /// The only algorithm for a rule that alternates writes RLE, which drops the position.
    PatternFile throughGolly(const std::string& bytes, const Rule& rule, Generation until) {
        const QString input = folder_.filePath("in");
        const QString output = folder_.filePath(rule.alternates() ? "out.rle" : "out.mc");
        QFile::remove(output);
        QFile file(input);
        file.open(QIODevice::WriteOnly);
        file.write(QByteArray::fromStdString(bytes));
        file.close();
        const char* algorithm = rule.toString() == "LifeHistory" ? "RuleLoader"
                                : rule.stateCount() > 2          ? "Generations"
                                : rule.alternates()              ? "QuickLife"
                                                                 : "HashLife";
        QProcess golly;
        golly.start("bgolly", {"-a", algorithm, "-s", "/usr/share/golly/Rules/", "-m",
                               QString::number(until), "-i", "1", "-o", output, input});
        golly.waitForFinished();
        return readPatternFile(output.toStdString());
    }

    static Pattern atOrigin(const Pattern& cells) {
        return cells.translated(-cells.bounds().topLeft());
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("bgolly").isEmpty())
            QSKIP("bgolly is not installed");
    }

    void everyFamilyAgreesInEveryWorld_data() {
        QTest::addColumn<QString>("spelling");
        RandomSnapshots random(1);
        for (int family = 0; family < RandomSnapshots::familyCount; ++family) {
            for (const char* world : RandomSnapshots::worlds) {
                const std::string spelling = random.rule(family) + (*world ? ":" : "") + world;
                QTest::newRow(spelling.c_str()) << QString::fromStdString(spelling);
            }
        }
    }
    void everyFamilyAgreesInEveryWorld() {
        QFETCH(QString, spelling);
        const auto [rule, world, named] = RuleAndWorld::parse(spelling.toStdString());
        RandomSnapshots random(qChecksum(spelling.toUtf8()));
        Snapshot ours{random.cells(world.bounds().intersected({-5, -5, 11, 11}), rule.stateCount()),
                      rule, world};
        QString text = QString::fromStdString(writePattern(ours, {}));
        text.replace(QString::fromStdString("= " + RuleAndWorld{rule, world}.toString()),
                     "= " + spelling);

        const Snapshot theirs = throughGolly(text.toStdString(), rule, 3).snapshot;
        ours = naiveStep(naiveStep(naiveStep(ours)));
        QVERIFY(theirs.rule == rule && theirs.topology == world);
        if (rule.alternates())
            QCOMPARE(atOrigin(theirs.pattern), atOrigin(ours.pattern));
        else
            QCOMPARE(theirs.pattern, ours.pattern);
    }

    void mcellFilesMeanWhatTheyDoInGolly() {
        for (const std::string board : {"9x9", "10x10", "9x10", "0x7"}) {
            for (const std::string cells : {"A", "2A$2A", "3A$A$A", "ABCDEaA$B"}) {
                std::string text = "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD ";
                text.append(board).append("\n#WRAP 1\n#L ").append(cells).append("\n");
                const Snapshot ours = readPattern(text).snapshot;
                QCOMPARE(ours.pattern, throughGolly(text, ours.rule, 0).snapshot.pattern);
            }
        }
    }

    void aWarningComesWhereGollyMisplacesCells() {
        constexpr Coord edge = Coord{1} << 31;
        for (const Format format : {Format::Rle, Format::Life106, Format::Macrocell}) {
            for (const Point cell :
                 {Point{edge - 1, 0}, Point{edge, 0}, Point{-edge, 0}, Point{-edge - 1, 0},
                  Point{0, edge - 1}, Point{0, 2 * edge}, Point{0, 1 - edge}, Point{0, -edge}}) {
                const Snapshot ours{picture("o", cell)};
                const Snapshot theirs =
                    throughGolly(writePattern(ours, {}, {format}), {}, 0).snapshot;
                QCOMPARE(gollyWarnings(ours, format).empty(), theirs == ours);
            }
        }
    }

    void aWarningComesWhereGollyRefusesAMacrocell() {
        for (const char* spelling : {"B03/S23", "B03/S238", "B0/S5H", "B0/S6H"}) {
            const Snapshot ours{picture("oo"), Rule::parse(spelling)};
            bool opens = true;
            try {
                throughGolly(writePattern(ours, {}, {Format::Macrocell}), {}, 0);
            } catch (const Error&) {
                opens = false;
            }
            QCOMPARE(gollyWarnings(ours, Format::Macrocell).empty(), opens);
            QVERIFY(gollyWarnings(ours, Format::Rle).empty());
        }
    }

    void gollyReadsWhatWeWrite_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.rle", "a.rle.gz", "a.cells", "a.lif", "a.mc", "a.mc.gz"})
            QTest::newRow(name) << name;
    }
    void gollyReadsWhatWeWrite() {
        QFETCH(QString, name);
        const FileType type = *fileTypeForName(name.toStdString());
        const bool holdsAll = type.format == Format::Rle || type.format == Format::Macrocell;
        const Metadata metadata{
            "Two\nlines", "3o$", {"x = 1, y = 1", std::string(30'000, 'o'), "OO*"}};
        RandomSnapshots random(2);
        for (const char* spelling :
             {"B3/S23", "B2-a/S12:K300*,200", "345/2/200", "LifeHistory:T300,200"}) {
            const auto [rule, world, named] = RuleAndWorld::parse(spelling);
            if (!holdsAll &&
                (rule.stateCount() > 2 || (rule != Rule() && type.format == Format::Plaintext)))
                continue;
            const Snapshot ours{random.cells({-90, 13, 130, 70}, rule.stateCount()), rule, world,
                                holdsAll ? 77 : 0};
            Snapshot theirs =
                throughGolly(writePattern(ours, metadata, type), rule, ours.generation).snapshot;
            if (type.format == Format::Plaintext)
                theirs.pattern = theirs.pattern.translated(ours.pattern.bounds().topLeft());
            QVERIFY2(theirs == ours, spelling);
        }
    }
};

LIFEBOAT_TEST(GollyTest)

} // namespace lifeboat

#include "golly_test.moc"
