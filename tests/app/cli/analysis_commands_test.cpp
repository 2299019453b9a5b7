#include "app/cli/run_cli.h"
#include "support/test_support.h"

#include <QJsonArray>

namespace lifeboat {

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void libraryListsAndSearches() {
        const CliResult all = runCli({"library", "--json"});
        QVERIFY(all.out.count('\n') >= 100);
        QCOMPARE(all.json()["id"], "glider");
        QCOMPARE(all.json()["name"], "Glider");
        QCOMPARE(all.json()["category"], "spaceship");
        QVERIFY(runCli({"library", "gun", "gosper"}).out.startsWith("lib:gosper-glider-gun "));
        const CliResult none = runCli({"library", "zzz"});
        QVERIFY(none.status == 0 && none.out.isEmpty() && !none.err.isEmpty());
    }

    void libraryPatternsGoByName() {
        QCOMPARE(runCli({"run", "lib:acorn", "-g", "5206", "--json"}).json()["population"], 633);
        const CliResult missing = runCli({"info", "lib:gosper"});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.err.contains("lib:gosper-glider-gun"));
    }

    void identifyGivesItsKeys_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("members");
        QTest::newRow("ship")
            << "lib:glider"
            << "'kind': 'spaceship', 'period': 4, 'dx': 1, 'dy': 1, 'speed': 'c/4', "
               "'apgcode': 'xq4_153', 'name': 'Glider'";
        QTest::newRow("still") << "xs4_33" << "'kind': 'still-life', 'period': 1";
        QTest::newRow("oscillator") << "lib:pulsar" << "'kind': 'oscillator', 'period': 3";
        QTest::newRow("gun") << "lib:gosper-glider-gun" << "'kind': 'gun', 'period': 30";
        QTest::newRow("puffer") << "lib:space-rake" << "'kind': 'puffer', 'period': 20";
        QTest::newRow("settles") << "lib:r-pentomino" << "'kind': 'settles', 'settles_at': 1103";
        QTest::newRow("dies") << "lib:diehard" << "'kind': 'dies', 'settles_at': 130";
    }
    void identifyGivesItsKeys() {
        QFETCH(QString, pattern);
        QFETCH(QString, members);
        const QByteArray out = runCli({"identify", pattern, "--json"}).out;
        QVERIFY2(out.contains(members.replace("'", "\"").toUtf8()), out);
    }

    void identifySpeaksPlainly() {
        QVERIFY(runCli({"identify", "-"}, "3o4b3o!").out.startsWith("Two blinkers\n"));
    }

    void apgcodeOfAnotherRuleIsNoSuchObject() {
        for (const char* command : {"identify", "census"}) {
            for (const char* code : {"xq1_69", "xp3_7", "xq2_7", "xp4_153", "xs3_7"})
                QVERIFY(runCli({command, code})
                            .out.startsWith(code + QByteArray(" is no such object in B3/S23")));
            const CliResult json = runCli({command, "xq1_69", "--json"});
            QVERIFY(json.err.contains("no such object") && json.json().contains("objects"));
            for (const char* code : {"xq4_153", "xp2_7", "xs4_33", "xs0_0"})
                QVERIFY(!runCli({command, code}).out.contains("no such"));
            const CliResult moon = runCli({command, "xq1_69", "--rule", "B2/S", "--json"});
            QVERIFY(moon.err.isEmpty());
            QCOMPARE(moon.json().value("objects")[0]["apgcode"], "xq1_69");
        }
    }

    void censusCountsByName() {
        const QJsonObject census = runCli({"census", "lib:r-pentomino", "--json"}).json();
        QCOMPARE(census["settles_at"], 1103);
        const QJsonObject blocks{{"apgcode", "xs4_33"}, {"name", "Block"}, {"count", 8}};
        QCOMPARE(census["objects"][0], blocks);
        QVERIFY(runCli({"census", "lib:acorn"}).out.contains(" 41  Blinker "));
        QVERIFY(runCli({"census", "lib:gosper-glider-gun", "--json"})
                    .json()
                    .value("settles_at")
                    .isNull());
    }
};

LIFEBOAT_TEST(AnalysisCommandsTest)

} // namespace lifeboat

#include "analysis_commands_test.moc"
