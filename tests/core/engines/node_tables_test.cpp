#include "engines/hashlife/node_tables.h"
#include "support/test_support.h"

#include <QThread>

namespace lifeboat {

// A square that got two ids would still evolve rightly, so no comparison of patterns would tell.
class NodeTablesTest : public QObject {
    Q_OBJECT

private slots:
    void aSquareKeepsItsIdAndItsResultsAsTheTableGrows_data() {
        QTest::addColumn<bool>("hasSecondCore");
        QTest::newRow("alone") << false;
        QTest::newRow("with indexes built on a second core") << true;
    }
    void aSquareKeepsItsIdAndItsResultsAsTheTableGrows() {
        using namespace hashlife;
        QFETCH(bool, hasSecondCore);
        PageSupply supply(hasSecondCore);
        BranchTable table(supply, Pages::Huge);
        const auto quad = [](Id i) { return Quad{i % 7, i / 7, 0, 1}; };
        std::vector<Id> ids(300'000);
        for (Id i = 0; i < ids.size(); ++i) {
            BranchTable::Request request{quad(i), &ids[i]};
            if (i % 1024 == 0 && hasSecondCore)
                QThread::usleep(500);
            const Writer writer = i % 5 == 0 ? Writer::Scout : Writer::Evolver;
            while (table.wantsToGrow() || !table.tryInternAll({&request, 1}, writer))
                table.grow(nullptr);
            QCOMPARE(table.view().full(ids[i]).load(), unknown);
            QCOMPARE(table.view().shortSteps(ids[i]).recall(3), unknown);
            table.view().full(ids[i]).store(i);
            table.view().shortSteps(ids[i]).remember(3, i + 1);
        }
        for (Id i = 0; i < ids.size(); ++i) {
            QCOMPARE(table.intern(quad(i)), ids[i]);
            QVERIFY(table[ids[i]] == quad(i));
            QCOMPARE(table.view().full(ids[i]).load(), i);
            QCOMPARE(table.view().shortSteps(ids[i]).recall(3), i + 1);
        }
    }
};

LIFEBOAT_TEST(NodeTablesTest)

} // namespace lifeboat

#include "node_tables_test.moc"
