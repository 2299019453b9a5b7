#include "app/cli/run_cli.h"
#include "formats/pattern_file.h"
#include "support/test_support.h"
#include "support/zip_maker.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace lifeboat {

class CliTest : public QObject {
    Q_OBJECT

    CliResult run(QString line, const QByteArray& input = {}) const {
        return runCli(QProcess::splitCommand(line.replace('@', folder_.path() + '/')), input);
    }
    static QByteArray frames(QByteArray rows) {
        return rows.replace('/', '\n').replace(' ', "\n\n") + "\n\n";
    }

    static inline const QByteArray glider =
        "#N Glider\n#O Richard K. Guy\nx = 3, y = 3\nbo$2bo$3o!";
    QTemporaryDir folder_;

private slots:
    void batchPrintsOnlyItsGenerations() {
        const CliResult result =
            run("--batch 2 --sleep 1 --size 3x4 --put 2x1 --put 2x2 --put 2x3");
        QCOMPARE(result.out, frames("..../###./.... .#../.#../.#.. ..../###./...."));
        QVERIFY(result.status == 0 && result.err.isEmpty());
    }

    void edgesAreDeadUnlessWrapped() {
        const QString blinker = "--batch 1 --size 4x4 --put 1x1 --put 1x2 --put 1x3";
        QCOMPARE(run(blinker).out, frames("###./..../..../.... .#../.#../..../...."));
        QCOMPARE(run(blinker + " --wrap --engine immutable").out,
                 frames("###./..../..../.... .#../.#../..../.#.."));
    }

    void patternIsCentredAndCutWithAWarning() {
        QCOMPARE(run("--batch 0 --size 5x7 -", glider).out,
                 frames("......./...#.../....#../..###../......."));
        const CliResult cut = run("--batch 0 --size 1x3 -", "5o!");
        QCOMPARE(cut.out, frames("###"));
        QVERIFY(cut.err.contains("2 cells lie outside"));
    }

    void keysStepAndQuit() {
        QCOMPARE(run("--size 1x1 --put 1x1", "n\nn\nq\nn\n").out, frames("# . ."));
        QCOMPARE(run("--size 1x1 --put 1x1", "n").out, frames("# ."));
    }

    void closedPipeEndsQuietly() {
        QProcess shell;
        shell.start("sh", {"-c", "{ \"$0\" --batch 1e15; echo \"status $?\" >&2; } | head -n 1",
                           LIFEBOAT_CLI});
        QCOMPARE(finishCli(shell).err, "status 0\n");
    }

    void infoGivesTheDocumentedJson() {
        QCOMPARE(
            run("info - --json", glider).out,
            R"({"name": "Glider", "author": "Richard K. Guy", "comments": [], "format": "rle", )"
            R"("rule": "B3/S23", "generation": 0, "population": 5, )"
            R"("bounds": {"x": 0, "y": 0, "width": 3, "height": 3}, "alive": 5, "states": {"1": 5}})"
            "\n");
        QVERIFY(run("info xs0_0 --json").json().value("bounds").isNull());
    }

    void ruleFilesAreFoundAndAppended() {
        const auto write = [&](const char* name, const QByteArray& bytes) {
            QFile file(folder_.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0);
        };
        const QByteArray cell = "x=1,y=1,rule=Grow\no!";
        const QByteArray table = "n_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101";
        write("Grow.table", table);
        QVERIFY(run("info -", cell).err.contains("\"Grow.rule\" is not in"));
        QCOMPARE(run("run - -g 4 --rules @ --json", cell).json()["population"], 5);
        QCOMPARE(run("run - -g 4 --rule Grow --rules @ --json", "o!").json()["population"], 5);
        QCOMPARE(run("info - --rules @absent", cell).status, 2);
        QVERIFY(!run("convert - - --rules @", cell).out.contains("@RULE"));
        const QByteArray whole = run("convert - - --rules @ --append-rule", cell).out;
        QCOMPARE(run("convert - -", whole).out, whole);

        write("two.zip", zipOf({{"a.rle", cell}, {"in/b.rle", glider}, {"Grow.table", table}}));
        const CliResult list = run("info @two.zip");
        QVERIFY(list.status == 1 && list.err.contains("/two.zip/in/b.rle\n"));
        QCOMPARE(run("convert @two.zip/a.rle -").out, whole);
    }

    void countsStayExactPast64Bits() {
        const Snapshot vast{Pattern::filled({0, 0, (Coord{1} << 40) + 1, Coord{1} << 40})};
        const QByteArray text =
            QByteArray::fromStdString(writePattern(vast, {}, {Format::Macrocell}));
        QVERIFY(
            run("info - --json", text).out.contains(R"("population": 1208925819615728686333952,)"));
    }

    void textFromAFileCannotSteerTheTerminal() {
        const QByteArray file = "#C \"a\\\x1b[2J\u009b\n3o!";
        const QByteArray shown = run("info -", file).out;
        QVERIFY(shown.contains(R"(\u001b[2J\u009b)") && !shown.contains('\x1b'));
        QCOMPARE(run("info - --json", file).json().value("comments")[0].toString(),
                 "\"a\\\x1b[2J\u009b");
    }

    void infoGoesOnAfterABadFile() {
        const CliResult result = run("info xs4_33 @missing xp2_7 --json");
        QVERIFY(result.status == 1 && result.out.count('\n') == 2 &&
                result.err.contains("missing: "));
    }

    void cellsAreCountedByState() {
        const QByteArray marked = "x = 9, y = 1, rule = LifeHistory\n3A2.2BCF!";
        QVERIFY(run("info - --json", marked)
                    .out.contains(R"("alive": 4, "states": {"1": 3, "2": 2, "3": 1, "6": 1})"));
        QVERIFY(run("run - -g 1 --json", marked)
                    .out.contains(R"("alive": 3, "states": {"1": 3, "2": 4, "4": 1, "6": 1})"));
        const Pattern vast = Pattern::filled({0, 0, Coord{1} << 40, Coord{1} << 40}, 2);
        const std::string text =
            writePattern({vast.with({5, 5}, 1), Rule::parse("/2/3")}, {}, {Format::Macrocell});
        QVERIFY(run("info - --json", QByteArray::fromStdString(text))
                    .out.contains(R"("states": {"1": 1, "2": 1208925819614629174706175})"));
    }

    void runAdvancesAndKeepsMetadata() {
        QCOMPARE(
            run("run - -g 2^2 --engine cell-set --json -o @g.mc.gz", glider).out,
            R"({"rule": "B3/S23", "generation": 4, "population": 5, "engine": "cell-set", )"
            R"("bounds": {"x": 1, "y": 1, "width": 3, "height": 3}, "alive": 5, "states": {"1": 5}})"
            "\n");
        QCOMPARE(run("run @g.mc.gz -g 4 --threads 2 --memory 64 -o -").out,
                 "#CXRLE Pos=2,2 Gen=8\n#N Glider\n#O Richard K. Guy\nx = 3, y = 3, rule = "
                 "B3/S23\nbo$2bo$3o!\n");
    }

    void ruleOptionKeepsTheWorldUnlessItNamesOne() {
        const QByteArray torus = "x = 3, y = 1, rule = B3/S23:T9,9\n3o!";
        QCOMPARE(run("run - -g 1 --rule Seeds --json", torus).json().value("rule"), "B2/S:T9,9");
        QCOMPARE(
            run("run - -g 0 --rule R5,C0,M1,S34..58,B34..45,NM --json", torus).json().value("rule"),
            "R5,C0,M1,S34..58,B34..45,NM:T10,10");
        const CliResult boxed = run("run - -g 0 --rule Life:P1,1 --json", torus);
        QVERIFY(boxed.json().value("population") == 1 && boxed.err.contains("2 cells lie outside"));
    }

    void patternWithNoPositionIsCentredInANewWorld() {
        const CliResult gun = run("run lib:gosper-glider-gun -g 0 --rule B3/S23:T60,60 --json");
        QVERIFY(gun.json().value("population") == 36 && gun.err.isEmpty());
        const auto leftEdge = [&](const QString& rule, const QByteArray& file) {
            return run("run - -g 0 --json --rule " + rule, file).json().value("bounds")["x"];
        };
        for (const char* file : {"x = 5, y = 1\n5o!", "OOOOO\n", "xs5_11111"}) {
            QCOMPARE(leftEdge("Life:P20,20", file), -2);
            QCOMPARE(leftEdge("Life:", file), 0);
        }
        QCOMPARE(leftEdge("Life:P20,20", "#CXRLE Pos=0,0\nx = 5, y = 1\n5o!"), 0);
        QCOMPARE(leftEdge("Life:P20,20", "#Life 1.05\n#P 3 0\n**\n"), 3);
        QCOMPARE(leftEdge("Life:P20,20", "#Life 1.06\n3 0\n4 0\n"), 3);
        QCOMPARE(leftEdge("Life:P20,20", "x = 10, y = 1, rule = Life:T10,10\no!"), -5);
    }

    void flagsCanBeTurnedOff() {
        for (const QString off : {"no", "false", "0", "off", "No"}) {
            QVERIFY(run("info xs4_33 --json=" + off).out.startsWith("Format"));
            QCOMPARE(run("--batch 1 --size 4x4 --put 1x1 --put 1x2 --put 1x3 --wrap=" + off).out,
                     frames("###./..../..../.... .#../.#../..../...."));
        }
        for (const QString on : {"", "=yes", "=true", "=1"})
            QVERIFY(run("info xs4_33 --json" + on).out.startsWith('{'));
    }

    void fileSizeLimitIsAFailedWrite() {
        const QTemporaryDir folder;
        const QString kept = folder.filePath("kept.rle");
        QCOMPARE(runCli({"convert", "xs4_33", kept}).status, 0);
        const auto limited = [&](const QString& output) {
            QProcess shell;
            shell.start("sh", {"-c", "ulimit -f 1; exec \"$0\" soup --size 300 -o " + output,
                               LIFEBOAT_CLI, kept, folder_.filePath("printed")});
            return finishCli(shell);
        };
        for (const char* output : {"\"$1\"", "- >\"$2\""}) {
            const CliResult result = limited(output);
            QCOMPARE(result.status, 1);
            QVERIFY2(result.err.contains("too large"), result.err);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"kept.rle"});
        QCOMPARE(runCli({"info", kept, "--json"}).json().value("population"), 4);
    }

    void anErrorIsToldWithNoRoomToLoadIcu() {
        if (underSanitizer)
            QSKIP("The sanitizer needs far more addresses");
        QProcess shell;
        shell.start("sh", {"-c", R"sh(ulimit -v 20000; exec "$0" info "$(printf 'n\366ne.rle')")sh",
                           LIFEBOAT_CLI});
        const CliResult result = finishCli(shell);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.startsWith("n?ne.rle: No such file"), result.err);
    }

    void convertSaysWhatAFormatCannotHold() {
        const CliResult result = run("convert - @high.cells", "x = 3, y = 1, rule = HighLife\n3o!");
        QVERIFY(result.status == 0 && result.err.contains("cannot hold the rule B36/S23"));
        QCOMPARE(run("info @high.cells --json").json().value("format"), "plaintext");
    }

    void soupFollowsItsSeedAndSize() {
        const QByteArray soup = run("soup --size 20x30 --seed 7 -o -").out;
        QCOMPARE(run("soup --size 20x30 --seed 7 -o -").out, soup);
        QVERIFY(readPattern(run("soup --size 20x30 --seed 8 -o -").out.toStdString()).snapshot !=
                readPattern(soup.toStdString()).snapshot);
        QVERIFY(run("soup --size 2x3 --density 1 --rule Life:T3,2 -o -")
                    .out.endsWith("x = 3, y = 2, rule = B3/S23:T3,2\n3o$3o!\n"));
    }

    void failureHasItsStatusAndCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("--put 21x1") << 2 << "off the board";
        QTest::newRow("--put 0x1") << 2 << "at least 1";
        QTest::newRow("--size 20") << 2 << "HEIGHTxWIDTH";
        QTest::newRow("--size 1e9x1e9") << 2 << "at most";
        QTest::newRow("--bogus") << 2 << "--bogus";
        QTest::newRow("info xs4_33 --json=maybe") << 2 << "yes or no";
        QTest::newRow("run xs4_33") << 2 << "--generations";
        QTest::newRow("run xs4_33 -g 1.5") << 2 << "--generations";
        QTest::newRow("run xs4_33 -g 1 --rule B9/S") << 2 << "only 8";
        QTest::newRow("run xs4_33 -g 1 --engine warp") << 2 << "cell-set";
        QTest::newRow("run xs4_33 -g 1 --engine grid") << 2 << "auto";
        QTest::newRow("convert xs4_33 @a.txt") << 2 << "end it in .rle, .cells, .lif or .mc,";
        QTest::newRow("soup --size 9x9 --density 2 -o -") << 2 << "from 0 to 1";
        QTest::newRow("soup --size 9x9 --rule Life:T5,5 -o -") << 2 << "larger than the world";
        QTest::newRow("info -") << 1 << "standard input:2: \"?\"";
        QTest::newRow("info @") << 1 << "directory";
        QTest::newRow("convert xs4_33 @no/such.rle") << 1 << "such.rle";
    }
    void failureHasItsStatusAndCause() {
        QFETCH(int, status);
        QFETCH(QString, words);
        const CliResult result = run(QTest::currentDataTag(), "x = 1, y = 1\n?$!");
        QCOMPARE(result.status, status);
        QVERIFY2(result.out.isEmpty() && QString(result.err).contains(words), result.err);
    }

    void helpAndVersionWorkEverywhere() {
        // Every command that the main help lists, and the one that has no name.
        QStringList commands{""};
        const QString listed =
            QString(run("--help").out).section("Commands", 1).section("\n\n", 0, 0);
        for (const QString& line : listed.split('\n').mid(1))
            commands << line.section(' ', 0, 0, QString::SectionSkipEmpty);
        QVERIFY(commands.contains("script"));
        for (const QString& command : std::as_const(commands)) {
            const CliResult help = run(command + " --help");
            QVERIFY(help.status == 0 &&
                    QString(help.out).contains("Examples:\n  lifeboat-cli " + command));
            QVERIFY(run(command + " --version").out.startsWith("lifeboat-cli 1."));
        }
    }
};

LIFEBOAT_TEST(CliTest)

} // namespace lifeboat

#include "cli_test.moc"
