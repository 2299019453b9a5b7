#include "run_cli.h"
#include "support/test_support.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace lifeboat;

class CollideTest : public QObject {
    Q_OBJECT

    static QList<QJsonObject> results(const QStringList& arguments) {
        QList<QJsonObject> all;
        for (const QByteArray& line :
             runCli(QStringList{"collide", "--json"} + arguments).out.split('\n'))
            if (!line.isEmpty())
                all << QJsonDocument::fromJson(line).object();
        return all;
    }

private slots:
    void censusAgreesWithEachExample() {
        const QList<QJsonObject> all = results({"lib:glider", "lib:glider"});
        QCOMPARE(all.size(), 22);
        for (const QJsonObject& result : all.mid(0, underSanitizer ? 3 : all.size())) {
            const QJsonObject census =
                runCli({"census", "-", "--json"}, result["rle"].toString().toUtf8()).json();
            QCOMPARE(census["settles_at"], result["settles_at"]);
            QCOMPARE(census["objects"], result["objects"]);
        }
    }

    void findTakesANameOrACode() {
        const QList<QJsonObject> ponds = results({"lib:glider", "lib:glider", "--find", "Pond"});
        QVERIFY(!ponds.isEmpty());
        QCOMPARE(ponds[0]["objects"][0]["apgcode"].toString(), "xs8_6996");
        QCOMPARE(results({"lib:glider", "lib:glider", "--find", "xs8_6996"}), ponds);
        const QList<QJsonObject> none = results({"lib:block", "lib:glider", "--find", "nothing"});
        QCOMPARE(none.size(), 1);
        QVERIFY(none[0]["objects"].toArray().isEmpty());
    }

    void theEatersLaneIsSpelledOut() {
        const CliResult run = runCli({"collide", "lib:glider", "lib:eater-1", "--unharmed"});
        QCOMPARE(run.status, 0);
        const QByteArray first = run.out.left(run.out.indexOf("\n\n"));
        QVERIFY2(first.contains("with the target unharmed"), first);
        QCOMPARE(runCli({"run", "-", "-g", "100", "--json"}, first).json()["population"].toInt(),
                 7);
    }

    void whatDoesNotSettleIsListedLast() {
        const QJsonObject last = results({"lib:glider", "lib:glider", "--limit", "60"}).last();
        QVERIFY(last["settles_at"].isNull());
        QVERIFY(last["count"].toInt() > 0);
    }

    void ctrlCPrintsWhatWasDone() {
        // In Seeds most crashes explode, so this sweep does not end by itself.
        const CliResult run = interruptCli(
            {"collide", "xq1_69", "xq1_69", "--rule", "Seeds", "--limit", "1e9"}, {SIGINT});
        QCOMPARE(run.status, 130);
        const auto done =
            QRegularExpression("interrupted after ([0-9,]+) of").match(QString(run.err));
        QVERIFY2(done.hasMatch(), run.err);
        QVERIFY2(run.out.contains("Collisions: " + done.captured(1).toUtf8() + '.'), run.out);
    }

    void mistakesAreNamed() {
        const CliResult still = runCli({"collide", "lib:block", "lib:boat"});
        QCOMPARE(still.status, 1);
        QVERIFY2(still.err.contains("neither pattern moves"), still.err);
        QCOMPARE(runCli({"collide", "lib:glider"}).status, 2);
        const CliResult typo = runCli({"collide", "lib:glider", "lib:glider", "--find", "blok"});
        QCOMPARE(typo.status, 2);
        QVERIFY2(typo.err.contains("--find blok"), typo.err);
    }
};

LIFEBOAT_TEST(CollideTest)
#include "collide_test.moc"
