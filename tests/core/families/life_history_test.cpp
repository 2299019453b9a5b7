#include "analysis/explain.h"
#include "analysis/inquiry/walls.h"
#include "support/test_support.h"

namespace lifeboat {

class LifeHistoryTest : public QObject {
    Q_OBJECT

    const Rule history_ = Rule::parse("LifeHistory");

private slots:
    void analysisLeavesOutMarksAndWalls() {
        const Snapshot walled{picture("123456"), history_};
        QVERIFY(lifeOf(walled) == Snapshot{picture("o.o.o")});
        QCOMPARE(wallsOf(walled).cells, picture(".....6"));
        const Snapshot fading{picture("12"), Rule::parse("Brian's Brain")};
        QVERIFY(lifeOf(fading) == fading && wallsOf(fading).empty());
    }

    void aWallIsBlamedOnlyForWhatItDoes() {
        using enum Verdict::Reason;
        const Snapshot cells{picture("135.../.6...1/....6."), history_};
        QVERIFY(explainCell(cells, {1, 0})->reason == OtherState);
        QVERIFY(explainCell(cells, {4, 2})->reason == OtherState);
        QVERIFY(explainCell(cells, {5, 1})->reason == TooFew);
        QVERIFY(explainCell(cells, {1, -1})->reason == RightCount);
    }
};

LIFEBOAT_TEST(LifeHistoryTest)

} // namespace lifeboat

#include "life_history_test.moc"
