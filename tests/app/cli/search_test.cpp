#include "app/cli/run_cli.h"
#include "support/test_support.h"

#include <QJsonArray>
#include <QStandardPaths>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <csignal>

namespace lifeboat {

class SearchCommandTest : public QObject {
    Q_OBJECT

    static CliResult run(const QString& line, const QByteArray& input = {}) {
        return runCli(QProcess::splitCommand(line), input);
    }
    static QByteArray shard(int from, int soups, const QString& more = "--seed s") {
        return run(QString("search --json --from %1 --soups %2 ").arg(from).arg(soups) + more).out;
    }
    static QMap<QString, int> countsIn(const CliResult& result) {
        QMap<QString, int> counts;
        for (const QJsonValue object : result.json()["objects"].toArray())
            counts[object["apgcode"].toString()] = object["count"].toInt();
        return counts;
    }

private slots:
    void countsWhatTheCensusOfTheSoupGives() {
        const CliResult found = run("search --seed s --symmetry D2_+2 --from 12 --soups 1 --json");
        QCOMPARE(found.json()["rule"], "B3/S23");
        QCOMPARE(found.json()["symmetry"], "D2_+2");
        QCOMPARE(found.json()["seed"], "s");
        QCOMPARE(found.json()["soups"], 1);
        QCOMPARE(found.json()["unsettled"], QJsonArray());
        QCOMPARE(found.json()["objects"].toArray().at(0)["first_soup"], 12);
        const QByteArray soup = run("soup --id s12 --symmetry D2_+2 -o -").out;
        QCOMPARE(countsIn(found), countsIn(run("census - --json", soup)));
        QCOMPARE(run("soup --id https://example.org/hashsoup/D2_+2/s12/b3s23 -o -").out, soup);
        QVERIFY(run("search --seed s --soups 20").out.contains("  Block  "));
    }

    void shardsFromGnuParallelAddUpToOneSearch() {
        if (QStandardPaths::findExecutable("parallel").isEmpty())
            QSKIP("GNU parallel is not installed.");
        const QTemporaryDir home;
        QProcess shell;
        shell.setWorkingDirectory(home.path());
        shell.start("sh",
                    {"-c",
                     "seq 0 50 150 | HOME=$PWD parallel --will-cite -q \"$0\" search --seed s "
                     "--from {} --soups 50 --threads 1 --json > shards.json && "
                     "\"$0\" search --merge shards.json --json",
                     LIFEBOAT_CLI});
        const CliResult merged = finishCli(shell);
        QCOMPARE(merged.status, 0);
        QCOMPARE(merged.out, shard(0, 200));
    }

    void aGapCanBeFilledLater() {
        const CliResult gapped = run("search --merge - --json", shard(20, 10) + shard(0, 10));
        QCOMPARE(gapped.json()["soups"], 20);
        const QByteArray tidied = QJsonDocument(gapped.json()).toJson().replace("\n", "\r\n");
        QCOMPARE(run("search --merge - --json", "\xef\xbb\xbf" + tidied).out, gapped.out);
        QCOMPARE(run("search --merge - --json", gapped.out + shard(10, 10)).out, shard(0, 30));
        const QByteArray alsoTidied = QJsonDocument::fromJson(shard(10, 10)).toJson();
        QCOMPARE(run("search --merge - --json", tidied + alsoTidied).out, shard(0, 30));
    }

    void mergeReadsUnicode() {
        const QByteArray report = shard(0, 2, "--seed \u00e9t\u00e9");
        QCOMPARE(run("search --merge - --json", report).out, report);
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(run("search --merge - --json", wide(QString::fromUtf8(report))).out, report);
    }

    void mergeRefusesWhatDoesNotAddUp() {
        const QByteArray first = shard(0, 10);
        const std::pair<QByteArray, const char*> cases[] = {
            {shard(8, 5), "soups 8 to 9 would be counted twice"},
            {shard(10, 1, "--seed t"), "differ in seed"},
            {shard(10, 1, "--seed s --rule HighLife"), "differ in rule"},
            {shard(10, 1, "--seed s --symmetry C2_1"), "differ in symmetry"},
            {shard(10, 1).chopped(30), "not a report"},
            {shard(10, 1).replace("\"first_soup\": 10", "\"first_soup\": 3"), "does not cover"},
            {"{\"population\": 5}", "should be a text"}};
        for (const auto& [second, cause] : cases) {
            const CliResult result = run("search --merge -", first + second);
            QCOMPARE(result.status, 1);
            QVERIFY2(result.err.contains(cause) && result.err.contains("-:2:"), result.err);
            QCOMPARE(result.out, "");
        }
    }

    void mergeTakesAnySpellingOfTheRule() {
        const QString highLife = "--seed s --rule B36/S23";
        const auto spelled = [&](int from, const QByteArray& rule) {
            return shard(from, 2, highLife).replace("B36/S23", rule);
        };
        QCOMPARE(run("search --merge - --json",
                     spelled(0, "HighLife") + spelled(2, "23/36") + spelled(4, "b36s23"))
                     .out,
                 shard(0, 6, highLife));
        QCOMPARE(
            run("search --merge - --json", spelled(0, "NoSuchTable") + spelled(2, "NoSuchTable"))
                .json()["soups"],
            4);
        QCOMPARE(run("search --merge -", spelled(0, "NoSuchTable") + spelled(2, "Other")).status,
                 1);
    }

    void mergeTellsWhereEachReportEnds() {
        const auto part = [](int from, int soups) {
            return runCli({"search", "--json", "--seed", "\"}\\", "--from", QString::number(from),
                           "--soups", QString::number(soups)})
                .out;
        };
        QCOMPARE(run("search --merge - --json", part(0, 1).trimmed() + part(1, 2)).out, part(0, 3));
        const CliResult mistyped = run("search --merge -", part(0, 1) + "\n{\n\"rule\":\nLife\n}");
        QVERIFY2(mistyped.err.startsWith("-:5:"), mistyped.err);
    }

    void aReleasedReportMergesWhole() {
        QFile file(RELEASED_FOLDER "/9bce667/search.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArrayList reports = file.readAll().trimmed().split('\n');
        QCOMPARE(reports.size(), 3);
        for (const QByteArray& report : reports) {
            const QJsonObject stored = QJsonDocument::fromJson(report).object();
            const QJsonObject merged = run("search --merge - --json", report).json();
            QVERIFY(stored["soups"].toInt() > 0);
            for (const QString& key : stored.keys())
                QCOMPARE(merged[key], stored[key]);
        }
    }

    void aSignalPrintsWhatWasDone_data() {
        QTest::addColumn<QList<int>>("sent");
        QTest::addColumn<int>("status");
        QTest::newRow("Ctrl+C") << QList{SIGINT} << 130;
        QTest::newRow("SIGTERM") << QList{SIGTERM} << -1;
        QTest::newRow("two at once") << QList{SIGSTOP, SIGTERM, SIGHUP, SIGCONT} << -1;
    }
    void aSignalPrintsWhatWasDone() {
        QFETCH(QList<int>, sent);
        const CliResult result = interruptCli({"search", "--seed", "s", "--json"}, sent);
        QTEST(result.status, "status");
        QVERIFY(result.json().contains("soups"));
        QCOMPARE(result.out, shard(0, result.json()["soups"].toInt()));
    }

    void refusesWrongUsage_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("search --symmetry C3") << "C1, C2_1";
        QTest::newRow("search --rule B3/S23:T9,9") << "endless plane";
        QTest::newRow("search --rule R2,C0,M1,S5..9,B6..7,NM") << "cannot be searched";
        QTest::newRow("search --from 2^52 --soups 2^53") << "below 2^53";
        QTest::newRow("search --merge") << "needs a FILE";
        QTest::newRow("search a.json") << "only with --merge";
        QTest::newRow("search --merge a.json --seed s") << "takes no --seed";
        QTest::newRow("soup -o -") << "--size is required";
        QTest::newRow("soup --id a --size 9 -o -") << "takes no --size";
        QTest::newRow("soup --size 9 --symmetry C1 -o -") << "needs --id";
    }
    void refusesWrongUsage() {
        QFETCH(QString, cause);
        const CliResult result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(cause.toUtf8()), result.err);
    }
};

LIFEBOAT_TEST(SearchCommandTest)

} // namespace lifeboat

#include "search_test.moc"
