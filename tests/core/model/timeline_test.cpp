#include "base/error.h"
#include "formats/pattern_file.h"
#include "model/runner.h"
#include "pattern/soup.h"
#include "support/test_support.h"

#include <random>

namespace lifeboat {

class TimelineTest : public QObject {
    Q_OBJECT

    // Keeps the world at every generation of a line, and a whole copy of it for each undo step.
    struct NaiveTimeline {
        struct Line {
            std::vector<Snapshot> worlds;
            std::size_t at = 0;
            std::size_t lastEdit = 0;
        };

        const Snapshot& now() const { return line.worlds[line.at]; }
        void seek(std::size_t generation) {
            const auto reference = makeEngine("cell-set");
            reference->load(line.worlds.back());
            for (Progress progress; line.worlds.size() <= generation;
                 line.worlds.push_back(reference->snapshot()))
                reference->advance(1, progress);
            line.at = generation;
        }
        void change(const Snapshot& result, bool newGesture) {
            undone.clear();
            if (newGesture)
                done.push_back({line, {}});
            line.at = line.lastEdit = result.generation;
            line.worlds.resize(line.at);
            line.worlds.push_back(result);
            done.back().second = line;
        }
        void undo() {
            if (done.empty())
                return;
            line = done.back().first;
            undone.push_back(done.back());
            done.pop_back();
        }
        void redo() {
            if (undone.empty())
                return;
            line = undone.back().second;
            done.push_back(undone.back());
            undone.pop_back();
        }

        Line line;
        std::vector<std::pair<Line, Line>> done{};
        std::vector<std::pair<Line, Line>> undone{};
    };

    static void apply(Timeline& timeline, RevisionId id, const Gesture& gesture, const Edit& edit) {
        timeline.edit(id, gesture, edit, edit.appliedTo(timeline.now()));
    }

private slots:
    void agreesWithANaiveModel_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<int>("seed");
        for (const char* engine : {"auto", "grid", "tiles", "hashlife", "cell-set"})
            for (int seed = 1; seed <= 2; ++seed)
                QTest::addRow("%s %d", engine, seed) << engine << seed;
    }
    void agreesWithANaiveModel() {
        QFETCH(QString, engine);
        QFETCH(int, seed);
        std::mt19937_64 random(seed);
        const auto patch = [&] {
            return makeSoup({static_cast<Coord>(random() % 20) - 12,
                             static_cast<Coord>(random() % 20) - 12, 6, 5},
                            0.5, random());
        };
        const Snapshot start{makeSoup({-8, -8, 16, 16}, 0.4, seed),
                             {},
                             engine == "grid" ? Topology::torus(22, 18) : Topology()};
        Timeline timeline(start, {}, {});
        timeline.setEngine(engine.toStdString());
        NaiveTimeline naive{{{start}}};
        Progress progress;
        Gesture gesture{"edit"};
        bool inGesture = false;
        for (RevisionId id = 1; id <= 150; ++id) {
            const auto choice = random() % 20;
            if (choice < 7) {
                const Edit edit =
                    choice == 0 ? Edit{.rule = Rule::parse(random() % 2 ? "B36/S23" : "B3/S23")}
                                : Edit{patch(), patch()};
                const bool newGesture = !inGesture || random() % 2 == 0;
                gesture.id += newGesture ? 1 : 0;
                naive.change(edit.appliedTo(naive.now()), newGesture);
                apply(timeline, id, gesture, edit);
            } else if (choice < 11) {
                naive.seek(naive.line.at + random() % 9);
                timeline.runTo(naive.now().generation, progress);
            } else if (choice < 14) {
                naive.seek(random() % (naive.line.at + 6));
                timeline.seek(naive.now().generation, progress);
            } else if (choice < 17) {
                naive.undo();
                timeline.undo(progress);
            } else if (choice < 19) {
                naive.redo();
                timeline.redo(progress);
            } else {
                const Snapshot fresh{patch().cropped(start.topology.bounds()), {}, start.topology};
                naive.change(fresh, true);
                timeline.restart(id, {"restart", ++gesture.id}, fresh);
            }
            // A stroke goes on while the world runs.
            inGesture = choice < 7 || (inGesture && choice < 11);
            QCOMPARE(timeline.now().pattern, naive.now().pattern);
            QVERIFY(timeline.now() == naive.now());
            QVERIFY(timeline.edited() == naive.line.worlds[naive.line.lastEdit]);
        }
        while (timeline.undoStack().nextUndo())
            timeline.undo(progress);
        timeline.seek(0, progress);
        QVERIFY(timeline.now() == start);
    }

    void undoForgetsTheOldestEditsPastItsLimit() {
        Timeline timeline({}, {}, {.undoBytes = 400'000});
        Progress progress;
        std::vector<Pattern> before;
        for (RevisionId id = 1; id <= 300; ++id) {
            const Pattern block = picture("oo/oo", {static_cast<Coord>(id) * 5, 0});
            before.push_back(timeline.now().pattern);
            apply(timeline, id, {"block", id}, {.added = block});
            timeline.runTo(timeline.now().generation + 1, progress);
        }
        int revisions = 0;
        for (const Revision* each = &timeline.head(); each; each = each->parent.get())
            ++revisions;
        QVERIFY2(revisions < 60, qPrintable(QString::number(revisions)));

        int undone = 0;
        for (; timeline.undoStack().nextUndo(); ++undone, before.pop_back()) {
            timeline.undo(progress);
            QCOMPARE(timeline.now().pattern, before.back());
        }
        QVERIFY(undone >= 10 && undone < 50);
    }

    void undoReplaysAWorldThatThePinnedEngineCannotRun() {
        Timeline timeline({picture(".o./..o/ooo")}, {}, {.checkpointBytes = 0});
        Progress progress;
        timeline.runTo(8, progress);
        apply(timeline, 1, {"world", 1}, {.topology = Topology::torus(20, 20)});
        timeline.setEngine("grid");
        timeline.undo(progress);
        QCOMPARE(timeline.now().pattern, picture(".o./..o/ooo", {2, 2}));
        timeline.redo(progress);
        timeline.runTo(9, progress);
        QVERIFY(timeline.engineName() == "grid");
    }

    void aCancelledRewindChangesNothing() {
        Timeline timeline({picture(".oo/oo./.o.")}, {}, {});
        Progress progress;
        timeline.runTo(1103, progress);
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, timeline.seek(500, cancelled));
        QCOMPARE(timeline.now().generation, 1103);
        QVERIFY(timeline.now().pattern.population() == 116);
    }

    void checkpointsThinOutWithAge() {
        const RevisionPtr revision = UndoStack::origin(0, {});
        const Pattern cells = picture("ooo");
        const std::size_t limit = 40 * cells.memoryUse();
        Checkpoints checkpoints(limit);
        for (Generation generation = 1; generation <= 2000; ++generation)
            checkpoints.offer(revision, {cells, {}, {}, generation}, 1000);
        QVERIFY(checkpoints.bytes() <= limit);
        // Evenly spread, they would be 50 apart.
        for (const auto& [back, gap] : {std::pair{1, 3}, {10, 12}, {100, 40}, {1000, 150}}) {
            const Snapshot* found = checkpoints.find(0, 2000 - back);
            QVERIFY(found && 2000 - back - found->generation <= gap);
        }
        QVERIFY(!checkpoints.find(1, 2000));
    }

    void checkpointsOfASmallWorldSoonStopGrowing() {
        const RevisionPtr revision = UndoStack::origin(0, {});
        const Pattern cells = picture("ooo");
        Checkpoints checkpoints(Timeline::Limits().checkpointBytes);
        for (Generation generation = 1; generation <= 500; ++generation)
            checkpoints.offer(revision, {cells, {}, {}, generation}, 1000);
        QCOMPARE(checkpoints.bytes(), 64 * cells.memoryUse());
    }

    void aPacedRunDoesWithoutHashLife_data() {
        QTest::addColumn<QString>("world");
        QTest::newRow("plane") << "B3/S23";
        QTest::newRow("too large for a board") << "B3/S23:T1000000000,1000000000";
    }
    // HashLife remembers every place that ships have been in, and so never stops growing.
    void aPacedRunDoesWithoutHashLife() {
        QFETCH(QString, world);
        Runner runner(
            {picture(".oo/oo./.o."), {}, RuleAndWorld::parse(world.toStdString()).topology});
        Progress progress;
        const auto runSlowly = [&](int frames) {
            runner.setStep(16);
            runner.setSpeed(0.5);
            runner.play();
            int onHashLife = 0;
            for (int frame = 0; frame < frames; ++frame) {
                runner.runOn(progress);
                onHashLife += runner.frame().engine == "hashlife" ? 1 : 0;
            }
            return onHashLife;
        };
        QCOMPARE(runSlowly(5000), 0);
        runner.step(200'000'000, progress);
        QCOMPARE(runner.frame().engine, "hashlife");
        QCOMPARE(runSlowly(100), 0);
    }

    void aPacedRunThatKeepsGrowingGoesToHashLife() {
        Runner runner({readPattern("x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$"
                                   "2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!")
                           .snapshot});
        runner.setStep(64);
        runner.setSpeed(0.5);
        runner.play();
        for (Progress progress; runner.frame().engine != "hashlife"; runner.runOn(progress))
            QVERIFY(runner.frame().snapshot.generation < 500'000);
    }

    void pacerFindsTheRightBatch_data() {
        QTest::addColumn<double>("fixedSeconds");
        QTest::addColumn<double>("secondsPerGeneration");
        QTest::addColumn<double>("speed");
        QTest::addColumn<qint64>("batch");
        QTest::newRow("slow by choice") << 0.0 << 1e-6 << 16.0 << 1LL;
        QTest::newRow("fills a frame") << 0.001 << 1e-4 << 1e12 << 64LL;
        QTest::newRow("a frame is dear, and steps are not free") << 0.013 << 2.5e-4 << 1e12 << 8LL;
        QTest::newRow("one generation is too much") << 0.0 << 0.05 << 1e12 << 1LL;
        QTest::newRow("longer steps are free") << 0.03 << 0.0 << 1e6 << 16384LL;
    }
    void pacerFindsTheRightBatch() {
        QFETCH(double, fixedSeconds);
        QFETCH(double, secondsPerGeneration);
        QFETCH(double, speed);
        QFETCH(qint64, batch);
        Pacer pacer;
        int right = 0;
        for (int frame = 0; frame < 500; ++frame) {
            const Generation chosen = pacer.batchFor(speed);
            right += chosen == batch ? 1 : 0;
            pacer.record(fixedSeconds + secondsPerGeneration * static_cast<double>(chosen),
                         secondsPerGeneration == 0);
        }
        QVERIFY2(right > 400, qPrintable(QString::number(right)));
    }
};

LIFEBOAT_TEST(TimelineTest)

} // namespace lifeboat

#include "timeline_test.moc"
