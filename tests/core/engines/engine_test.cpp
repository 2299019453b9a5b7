#include "base/error.h"
#include "base/helper_thread.h"
#include "base/machine.h"
#include "base/memory.h"
#include "core/engines/random_worlds.h"
#include "engines/kernel/kernel.h"
#include "engines/reference/cell_set_engine.h"
#include "engines/reference/field.h"
#include "engines/support/thread_team.h"
#include "pattern/effort.h"
#include "pattern/soup.h"
#include "support/test_support.h"

#include <latch>
#include <set>
#include <thread>

namespace lifeboat {

class EngineTest : public QObject {
    Q_OBJECT

    const Pattern glider_ = picture(".o./..o/ooo");
    const Pattern rPentomino_ = picture(".oo/oo./.o.");

    static void addEngines(std::initializer_list<const char*> names) {
        QTest::addColumn<QByteArray>("name");
        for (const char* name : names)
            QTest::newRow(name) << QByteArray(name);
    }

    static std::unique_ptr<Engine> fetchedEngine(const Snapshot& start) {
        QFETCH(QByteArray, name);
        auto engine = makeEngine(name.constData());
        engine->load(start);
        return engine;
    }

    // 4^15 leaves, each holding the same cells.
    static Pattern carpetOf(const Pattern& motif) {
        NodePtr node = motif.square({-8, -8}, leafLevel);
        for (int i = 0; i < 15; ++i)
            node = Node::branch({node, node, node, node});
        return {node, {-12345, 777}};
    }

private slots:
    void threadsAreNoMoreThanTheCoresAllowed() {
#ifdef __linux__
        // As `taskset` does, but to one thread, which leaves the other tests alone.
        int threads = 0;
        std::thread([&] {
            cpu_set_t one{};
            CPU_SET(sched_getcpu(), &one);
            if (sched_setaffinity(0, sizeof one, &one) == 0)
                threads = ThreadTeam(0).threads();
        }).join();
        QCOMPARE(threads, 1);
#else
        QSKIP("Only Linux has taskset.");
#endif
    }

    void aHelperMayUseEveryCoreThatItsMakerMay() {
        int cores = 0;
        std::latch moved(1);
        std::jthread helper = startHelper([&] {
            moved.wait();
            cores = usableCores();
        });
        moved.count_down();
        helper.join();
        QCOMPARE(cores, usableCores());
    }

    void enginesCarryOnWhenThreadsAreRefused() {
#ifdef __GLIBC__
        const Snapshot start{makeSoup({0, 0, 400, 400}, 0.4, 1)};
        const Pattern expected = runOn("tiles", start, 600, 1);
        // No thread can have a stack this large.
        pthread_attr_t usual;
        pthread_attr_t vast;
        pthread_getattr_default_np(&usual);
        pthread_attr_init(&vast);
        pthread_attr_setstacksize(&vast, std::size_t{1} << 60);
        pthread_setattr_default_np(&vast);
        const auto restore = qScopeGuard([&] { pthread_setattr_default_np(&usual); });
        QVERIFY(!startHelper([]{}).joinable());
        QCOMPARE(runOn("tiles", start, 600, 2), expected);
        QCOMPARE(runOn("hashlife", start, 600, 2), expected);
#else
        QSKIP("Only glibc can be made to refuse threads.");
#endif
    }

    void aRuleThatIsPreparedAsItIsReadIsCompiledOnce() {
        std::jthread compiler;
        const Rule rule = Rule::parse("B3-jknr4ity5ijk6i8/S23-a4city6c7c",
                                      RuleCatalog::builtIn().withListener(
                                          [&](const Rule& r) { compiler = prepareToRun(r); }));
        QVERIFY(compiler.joinable());
        const Snapshot start{makeSoup({0, 0, 40, 40}, 0.4, 2), rule};
        QCOMPARE(runOn("tiles", start, 20), runOn("cell-set", start, 20));

        std::shared_ptr<const Kernel> elsewhere;
        std::jthread([&] { elsewhere = kernelFor(rule); }).join();
        QCOMPARE(elsewhere, kernelFor(rule));
    }

    void cleanup() { setMemoryLimit(0); }

    void methuselahsReachTheirKnownPopulations_data() {
        if (underSanitizer)
            addEngines({"auto", "tiles", "hashlife"});
        else
            addEngines({"auto", "tiles", "hashlife", "cell-set"});
    }
    void methuselahsReachTheirKnownPopulations() {
        const auto engine = fetchedEngine({rPentomino_});
        advanceBy(*engine, 1103);
        QCOMPARE(int(engine->population()), 116);
        engine->load({picture(".o...../...o.../oo..ooo")});
        advanceBy(*engine, 5206);
        QCOMPARE(int(engine->population()), 633);
        QCOMPARE(engine->generation(), 5206);
    }

    void cellSetReportsBirthsAndDeaths() {
        CellSetEngine engine;
        engine.load({picture("ooo")});
        advanceBy(engine, 1);
        const auto setOf = [](const auto& points) {
            return std::set(points.begin(), points.end());
        };
        QVERIFY(setOf(engine.births()) == (std::set<Point>{{1, -1}, {1, 1}}));
        QVERIFY(setOf(engine.deaths()) == (std::set<Point>{{0, 0}, {2, 0}}));
    }

    void fieldsNeverChange() {
        const immutable::Field pair(Topology::box(200, 200), picture("oo"));
        const immutable::Field blinker = pair.with({2, 0}, immutable::Cell(1));
        QCOMPARE(blinker.live({}, 0).pattern(), picture("o/o/o", {1, -1}));
        QCOMPARE(blinker.pattern(), picture("ooo"));
        QCOMPARE(pair.pattern(), picture("oo"));
    }

    void enginesRefuseWorldsTheyCannotRun() {
        QVERIFY_THROWS_EXCEPTION(Error, makeEngine("quick"));
        QVERIFY_THROWS_EXCEPTION(Error, makeEngine("grid")->load({glider_}));
        QVERIFY_THROWS_EXCEPTION(Error, makeEngine("tiles")->load({{}, {}, Topology::box(9, 9)}));
        QVERIFY(
            !engineCanRun("grid", Rule(), Topology::torus(Topology::maxSide, Topology::maxSide)));
        QVERIFY(!engineCanRun("immutable", Rule(), Topology::torus(0, 9)));
    }

    void autoTakesAGliderFar() {
        constexpr Coord far = Coord{1} << 58;
        const auto engine = makeEngine();
        engine->load({glider_});
        QVERIFY(engine->name() == "tiles");
        advanceBy(*engine, 4 * far + 4);
        QVERIFY(engine->name() == "hashlife");
        QCOMPARE(engine->snapshot().pattern, glider_.translated({far + 1, far + 1}));
    }

    void autoNeverUnfoldsAVastPattern() {
        const Pattern carpet = carpetOf(picture("ooo"));
        const auto engine = makeEngine();
        engine->load({glider_});
        engine->edit(glider_, carpet);
        for (int i = 0; i < 2001; ++i)
            advanceBy(*engine, 1);
        QCOMPARE(engine->snapshot().pattern, carpetOf(picture("o/o/o", {1, -1})));
        QVERIFY(memoryInUse() < 10'000'000);
        QVERIFY_THROWS_EXCEPTION(OutOfMemory, makeEngine("tiles")->load({carpet}));
    }

    void snapshotsShareWhatHasNotChanged_data() { addEngines({"grid", "tiles", "hashlife"}); }
    void snapshotsShareWhatHasNotChanged() {
        Pattern cells = glider_.translated({-200, -200});
        for (Coord i = 0; i < 64; ++i)
            cells = cells.overlaid(picture("oo/oo", {20 + i % 8 * 64, 20 + i / 8 * 64}));
        const bool finite = QTest::currentDataTag() == std::string_view("grid");
        const auto engine =
            fetchedEngine({cells, {}, finite ? Topology::box(1024, 1024) : Topology()});
        const auto leafAfterTwoSteps = [&] {
            advanceBy(*engine, 1);
            advanceBy(*engine, 1);
            const Pattern now = engine->snapshot().pattern;
            return now.square(now.corner() + Point{(256 - now.corner().x) & -leafSide,
                                                   (256 - now.corner().y) & -leafSide},
                              leafLevel);
        };
        const NodePtr first = leafAfterTwoSteps();
        QVERIFY(first && first == leafAfterTwoSteps());
    }

    void stopsAtTheCoordinateLimit_data() { addEngines({"auto", "tiles", "hashlife", "cell-set"}); }
    void stopsAtTheCoordinateLimit() {
        for (const Orientation turn : {Orientation(), Orientation{false, true, true}}) {
            const Snapshot start{glider_.translated({coordLimit - 300, 5}).oriented(turn)};
            const auto engine = fetchedEngine(start);
            QVERIFY_THROWS_EXCEPTION(Error, advanceBy(*engine, 4096));
            const Pattern last = engine->snapshot().pattern;
            QCOMPARE(last, runOn("cell-set", start, engine->generation()));
            QVERIFY_THROWS_EXCEPTION(Error, runOn("cell-set", {last}, 1));
        }
    }

    void spansTheWholePlane_data() { addEngines({"auto", "tiles", "hashlife"}); }
    void spansTheWholePlane() {
        const Pattern apart = glider_.translated({9 - coordLimit, 9 - coordLimit})
                                  .overlaid(glider_.translated({coordLimit - 99, coordLimit - 99}));
        const auto engine = fetchedEngine({apart});
        advanceBy(*engine, 100);
        QCOMPARE(engine->snapshot().pattern, apart.translated({25, 25}));
    }

    void stopsAtTheGenerationLimit_data() { addEngines({"auto", "tiles", "hashlife"}); }
    void stopsAtTheGenerationLimit() {
        const auto engine = fetchedEngine({picture("ooo")});
        advanceBy(*engine, INT64_MAX);
        QVERIFY_THROWS_EXCEPTION(Error, advanceBy(*engine, 1));
        QCOMPARE(engine->generation(), INT64_MAX);
        QCOMPARE(engine->snapshot().pattern, picture("o/o/o", {1, -1}));
    }

    void keepsTheLastGenerationThatFitted_data() { addEngines({"auto", "tiles", "hashlife"}); }
    void keepsTheLastGenerationThatFitted() {
        const Snapshot start{makeSoup({0, 0, 30, 30}, 0.3, 1), Rule::parse("B2/S")};
        setMemoryLimit(400'000);
        const auto engine = fetchedEngine(start);
        QVERIFY_THROWS_EXCEPTION(OutOfMemory, advanceBy(*engine, 1 << 20));
        setMemoryLimit(0);
        const Generation reached = engine->generation();
        QVERIFY(reached > 100);
        QCOMPARE(engine->snapshot().pattern, runOn("tiles", start, reached));
        advanceBy(*engine, 9);
        QCOMPARE(engine->snapshot().pattern, runOn("tiles", start, reached + 9));
    }

    void cancellingLeavesAWholeGeneration_data() { addEngines({"auto", "tiles", "hashlife"}); }
    void cancellingLeavesAWholeGeneration() {
        const Snapshot start{makeSoup({0, 0, 300, 300}, 0.3, 2), Rule::parse("B34/S34")};
        const auto engine = fetchedEngine(start);
        Progress progress;
        std::thread canceller([&] {
            while (progress.fraction() < 0x1p-33)
                std::this_thread::yield();
            progress.cancel();
        });
        engine->advance(Generation{1} << 40, progress);
        canceller.join();
        advanceBy(*engine, 3);
        QCOMPARE(engine->snapshot().pattern, runOn("tiles", start, engine->generation()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, advanced(start, 5, &progress));
    }

    void onlyItsOwnProgressStopsARun() {
        // The glider crosses the seam of a world that runs inside a border.
        const Topology world = Topology::torus(1 << 24, 1 << 24);
        const Pattern glider = picture(".o./..o/ooo", {(1 << 23) - 5, 0});
        const auto engine = makeEngine();
        engine->load({glider, {}, world});
        {
            Progress other;
            other.cancel();
            const Effort effort(other);
            advanceBy(*engine, 40);
        }
        QCOMPARE(engine->snapshot().pattern, glider.translated({10 - (1 << 24), 10}));
    }

    // With so little memory, most of the time goes on collections and moves between engines.
    void cancellingAtAnyMomentLosesNothing_data() { addEngines({"auto", "hashlife"}); }
    void cancellingAtAnyMomentLosesNothing() {
        const Snapshot start{makeSoup({0, 0, 400, 400}, 0.4, 3)};
        const auto expected = makeEngine("tiles");
        expected->load(start);
        setMemoryLimit(memoryInUse() + (2 << 20));
        const auto engine = fetchedEngine(start);
        for (int round = 0; round < 60; ++round) {
            Progress progress;
            std::thread canceller([&] {
                std::this_thread::sleep_for(std::chrono::microseconds(round * 97));
                progress.cancel();
            });
            engine->advance(1024, progress);
            canceller.join();
        }
        advanceBy(*engine, 3);
        setMemoryLimit(0);
        advanceBy(*expected, engine->generation());
        QCOMPARE(engine->snapshot().pattern, expected->snapshot().pattern);
    }
};

LIFEBOAT_TEST(EngineTest)

} // namespace lifeboat

#include "engine_test.moc"
