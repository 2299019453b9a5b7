#include "base/detached.h"
#include "base/memory.h"
#include "model/life_model.h"
#include "pattern/effort.h"
#include "pattern/soup.h"
#include "support/test_support.h"

#include <QScopeGuard>
#include <QSignalSpy>

#include <latch>

namespace lifeboat {

class LifeModelTest : public QObject {
    Q_OBJECT

    static Pattern glider(Point corner = {}) { return picture(".o./..o/ooo", corner); }
    // It is still boiling after any wait that a test could bear.
    static Snapshot endlessWork() {
        return {makeSoup({0, 0, 700, 700}, 0.5, 1), Rule::parse("B34/S34")};
    }

    static Verb making(const Edit& edit) {
        return [edit](const Scene&) { return Change{edit}; };
    }

private slots:
    void stepsForwardAndBack() {
        LifeModel model({glider()});
        for (int i = 0; i < 9; ++i)
            model.step();
        model.step(-1);
        QTRY_VERIFY(model.isCaughtUp());
        QCOMPARE(model.pattern(), glider({2, 2}));
        QCOMPARE(model.frame().furthest, 9);
        model.step(-100);
        QTRY_COMPARE(model.generation(), 0);
        QCOMPARE(model.pattern(), glider());
    }

    void pausesAtTheGenerationOnShow() {
        LifeModel model({makeSoup({0, 0, 64, 64}, 0.5, 1), {}, Topology::torus(200, 200)});
        model.setSpeed(LifeModel::fullSpeed);
        model.setRunning(true);
        QTRY_VERIFY(model.generation() > 10);
        QTest::qSleep(50);
        const Snapshot shown = model.snapshot();
        model.pause();
        QTRY_VERIFY(model.isCaughtUp());
        QVERIFY(model.snapshot() == shown);
    }

    void aStrokeMadeWhileRunningIsReplayedAndUndoneWhole() {
        LifeModel model({glider()});
        model.setSpeed(2000);
        model.setRunning(true);
        const Gesture stroke = model.beginGesture("Draw");
        Pattern blocks;
        for (Coord i = 1; i <= 5; ++i) {
            const Generation before = model.generation();
            QTRY_VERIFY(model.generation() > before);
            blocks = blocks.overlaid(picture("oo/oo", {-10 * i, 20}));
            model.edit(stroke, making({.added = picture("oo/oo", {-10 * i, 20})}));
            QCOMPARE(model.pattern().within(blocks), blocks);
        }
        model.goTo(0);
        QTRY_VERIFY(model.isCaughtUp());
        QCOMPARE(model.pattern(), glider());
        model.goTo(4'000'000);
        QTRY_VERIFY(model.isCaughtUp());
        QCOMPARE(model.pattern(), blocks.overlaid(glider({1'000'000, 1'000'000})));

        model.reset();
        QTRY_VERIFY(model.isCaughtUp());
        QCOMPARE(model.generation(), model.frame().edits.front());
        const Generation strokeBegan = model.frame().edits.back();
        model.undo();
        QTRY_VERIFY(model.isCaughtUp());
        QCOMPARE(model.generation(), strokeBegan);
        QVERIFY(model.pattern().population() == 5 && model.frame().undoLabel.isEmpty());
    }

    void pausingRightAfterAnEditKeepsTheTimelineTrue() {
        LifeModel model({glider()});
        model.setSpeed(100'000);
        model.setRunning(true);
        QTRY_VERIFY(model.generation() > 0);
        QTest::qSleep(100);
        model.edit("Draw", making({.added = picture("oo/oo", {-50, 0})}));
        model.pause();
        QTRY_VERIFY(model.isCaughtUp());
        QVERIFY(model.generation() >= model.frame().revisedAt);
    }

    void pausingEndsAJourney() {
        LifeModel model(endlessWork());
        model.goTo(Generation{1} << 50);
        QTRY_VERIFY(model.frame().travelling);
        const Snapshot shown = model.snapshot();
        model.pause();
        QTRY_VERIFY_WITH_TIMEOUT(model.isCaughtUp(), 60'000);
        QVERIFY(model.snapshot() == shown);
    }

    void anEditThatChangesNothingIsNotKept() {
        LifeModel model({glider()});
        QTRY_VERIFY(model.isCaughtUp());
        model.edit("Erase", making({.erased = picture("o", {50, 50})}));
        QVERIFY(model.frame().head == 0 && model.editsAreConfirmed());
        QTRY_VERIFY(model.isCaughtUp());
        QVERIFY(model.frame().undoLabel.isEmpty());
    }

    void cancellingDropsASlowEditAndKeepsAQuickOne() {
        LifeModel model({glider()});
        model.edit("Endless", [](const Scene&) -> Change {
            for (Pattern cells = glider();; cells = cells.oriented(Orientation::clockwise())) {
            }
        });
        model.edit("Draw", making({.added = picture("o", {9, 9})}));
        QCOMPARE(model.pattern(), glider().with({9, 9}, 1));
        QTRY_VERIFY(model.isBusy());
        model.cancel();
        QTRY_VERIFY(model.isCaughtUp());
        QCOMPARE(model.confirmed().snapshot.pattern, glider().with({9, 9}, 1));
        model.undo();
        QTRY_VERIFY(model.isCaughtUp());
        QVERIFY(model.frame().undoLabel.isEmpty());
    }

    void anEditThatRunsOutOfMemoryChangesNothing() {
        const Snapshot start{makeSoup({0, 0, 6000, 6000}, 0.5, 1)};
        LifeModel model(start);
        QSignalSpy notices(&model, &LifeModel::notice);
        setMemoryLimit(4 << 20);
        const auto restore = qScopeGuard([] { setMemoryLimit(0); });
        model.edit("Paste", making({.added = start.pattern.translated({1, 1})}));
        model.edit("Other", [](const Scene&) -> Change { throw std::bad_alloc(); });
        QTRY_VERIFY_WITH_TIMEOUT(model.isCaughtUp(), 60'000);
        QCOMPARE(notices.size(), 2);
        for (const QList<QVariant>& notice : notices)
            QVERIFY(notice[0].toString().contains("memory"));
        QVERIFY(model.snapshot() == start && model.frame().undoLabel.isEmpty());
    }

    void closingDoesNotWaitForWorkThatCannotBeCancelled() {
        const auto started = std::make_shared<std::latch>(1);
        const auto closed = std::make_shared<std::latch>(1);
        {
            LifeModel model({glider()});
            model.edit("Stuck", [started, closed](const Scene&) {
                Effort::spend(Effort::unbounded);
                started->count_down();
                closed->wait();
                return Change();
            });
            started->wait();
        }
        QVERIFY(!waitForDetached({}));
        closed->count_down();
        QVERIFY(waitForDetached(std::chrono::minutes(1)));
    }

    void aHugeStepTakesEditsAndCanBeCancelled() {
        LifeModel model(endlessWork());
        model.goTo(Generation{1} << 50);
        QTRY_VERIFY(model.isBusy());
        model.edit("Draw", making({.added = picture("oo/oo", {-1'000'000, 0})}));
        QTRY_VERIFY_WITH_TIMEOUT(model.editsAreConfirmed(), 60'000);
        QVERIFY(model.frame().travelling);
        model.cancel();
        QTRY_VERIFY_WITH_TIMEOUT(model.isCaughtUp() && !model.isBusy(), 60'000);
        QVERIFY(model.generation() < Generation{1} << 50);
    }

    void stopsAtALimitAndKeepsTheLastGoodGeneration() {
        LifeModel model({glider({coordLimit - 40, 0})});
        QSignalSpy failures(&model, &LifeModel::notice);
        model.setSpeed(LifeModel::fullSpeed);
        model.setRunning(true);
        QTRY_VERIFY(!model.isRunning());
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0][0].toString().contains("2^62"));
        QVERIFY(model.pattern().population() == 5);
    }

    void aPinnedEngineGivesWayToAWorldThatItCannotRun() {
        LifeModel model({glider(), {}, Topology::torus(20, 20)});
        model.setEngine("grid");
        model.edit("World", making({.topology = Topology()}));
        model.step(400);
        QTRY_VERIFY(model.isCaughtUp());
        QCOMPARE(model.frame().engineChoice, "auto");
        QCOMPARE(model.pattern(), glider({100, 100}));
    }
};

LIFEBOAT_TEST(LifeModelTest)

} // namespace lifeboat

#include "life_model_test.moc"
