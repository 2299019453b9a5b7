#include "base/memory.h"
#include "core/engines/random_worlds.h"
#include "engines/auto/bordered_engine.h"
#include "engines/hashlife/hashlife_engine.h"
#include "engines/kernel/kernel.h"
#include "engines/tiles/tiles_engine.h"
#include "pattern/soup.h"
#include "support/test_support.h"

namespace lifeboat {

/// Holds the fast engines to the reference engines, cell for cell.
class AgreementTest : public QObject {
    Q_OBJECT

    using Engines = std::vector<std::unique_ptr<Engine>>;

    static Engines enginesFor(const Snapshot& start, int threads) {
        Engines engines;
        for (const std::string_view name : {"auto", "grid", "tiles", "hashlife"})
            if (engineCanRun(name, start.rule, start.topology))
                engines.push_back(makeEngine(name, {threads}));
        if (!start.topology.isPlane()) {
            engines.push_back(std::make_unique<BorderedEngine>(
                std::make_unique<HashLifeEngine>(EngineOptions{})));
            engines.push_back(std::make_unique<BorderedEngine>(
                std::make_unique<TilesEngine>(EngineOptions{threads})));
        }
        return engines;
    }

    // Runs, edits and reloads every engine beside the reference.
    static void checkRun(RandomWorlds& random, const Snapshot& start, int rounds,
                         Generation longest, std::string_view referenceName = "cell-set") {
        const auto reference = makeEngine(referenceName);
        reference->load(start);
        const Engines engines = enginesFor(start, static_cast<int>(random.between(1, 4)));
        for (const auto& engine : engines)
            engine->load(start);
        const Generation usual = random.between(1, longest);
        for (int round = 0; round < rounds; ++round) {
            const Generation count = random.between(0, 2) ? usual : random.between(0, longest);
            const Point spot = start.pattern.bounds().centre() +
                               Point{random.between(-20, 10), random.between(-20, 10)};
            const Rect area = Rect{spot.x, spot.y, 9, 7}.intersected(start.topology.bounds());
            const bool edits = random.between(0, 3) == 0;
            const Pattern erased = edits ? Pattern::filled(area) : Pattern();
            const Pattern added =
                edits && random.between(0, 1) ? random.soup(area, start.rule) : Pattern();
            advanceBy(*reference, count);
            const Snapshot beforeEdit = reference->snapshot();
            reference->edit(erased, added);
            const Snapshot expected = reference->snapshot();
            for (const auto& engine : engines) {
                advanceBy(*engine, count);
                QVERIFY(engine->population() == beforeEdit.pattern.population());
                QVERIFY2(engine->snapshot() == beforeEdit,
                         (std::string(engine->name()) + " in " + describe(start) +
                          " at generation " + std::to_string(expected.generation))
                             .c_str());
                engine->edit(erased, added);
                QCOMPARE(engine->snapshot().pattern, expected.pattern);
                QVERIFY(engine->population() == expected.pattern.population());
                QCOMPARE(engine->bounds(), expected.pattern.bounds());
            }
            if (random.between(0, 5) == 0)
                engines.back()->load(engines.front()->snapshot());
        }
    }

    static void addInstructionSets() {
        QTest::addColumn<int>("set");
        for (const InstructionSet set : instructionSets())
            QTest::newRow(std::array{"portable", "avx2", "avx512"}[int(set)]) << int(set);
    }

    static RandomWorlds useFetchedSet(std::uint64_t seed) {
        QFETCH(int, set);
        useInstructionSet(InstructionSet(set));
        return RandomWorlds(seed * 10 + set);
    }

private slots:
    void cleanup() {
        useInstructionSet(instructionSets().back());
        setMemoryLimit(0);
    }

    void everyRuleOnThePlane_data() { addInstructionSets(); }
    void everyRuleOnThePlane() {
        RandomWorlds random = useFetchedSet(1);
        const std::array<Coord, 4> places{0, -1000, 1'000'000'000'007, 500 - coordLimit};
        for (int i = 0; i < 2 * RandomWorlds::ruleKinds; ++i) {
            const Rule rule = random.rule(i);
            const Point offset{places[random.between(0, 3)] + random.between(-64, 64),
                               -places[random.between(0, 3)] + random.between(-64, 64)};
            const Pattern soup = random.soup({0, 0, 16, 12}, rule).translated(offset);
            checkRun(random, {soup, rule, {}, random.between(0, 3)}, 3, 11);
        }
    }

    void everyRuleInEveryWorld_data() { addInstructionSets(); }
    void everyRuleInEveryWorld() {
        RandomWorlds random = useFetchedSet(2);
        for (int kind = 0; kind < RandomWorlds::worldKinds; ++kind) {
            for (int family = 0; family < RandomWorlds::ruleKinds; ++family) {
                const Rule rule = random.rule(family);
                const Coord width = random.between(1, family % 4 == 0 ? 70 : 14);
                const Topology world = random.world(kind, width, random.between(1, 12));
                const Pattern soup =
                    random.soup(world.bounds().intersected({-35, -8, 70, 16}), rule);
                checkRun(random, {soup, rule, world, random.between(0, 1)}, 2, 4,
                         world.isFinite() && family % 2 == 1 ? "immutable" : "cell-set");
            }
        }
    }

    void rulesWithFewExceptionsAgree() {
        RandomWorlds random(9);
        for (const char* spelling :
             {"B2-a/S12", "B3/S2-i34q", "B2ce3-k/S1e23-a8", "B03-q/S23i", "2-i3/3-c6/5"}) {
            const Rule rule = Rule::parse(spelling);
            // Every density, so that every block turns up.
            Pattern soup;
            for (int i = 0; i < 4; ++i)
                soup = soup.overlaid(makeSoup({-50 + 25 * i, -25, 25, 50}, 0.2 * (i + 1), i));
            checkRun(random, {soup, rule, Topology::torus(100, 50)}, 1, 2);
        }
    }

    void settlingSoupsWakeWhenDisturbed() {
        RandomWorlds random(3);
        for (int i = 0; i < 24; ++i) {
            const Rule rule = Rule::parse(std::array{"B3/S23", "B36/S125", "B3/S2-i34q"}[i % 3]);
            const Pattern soup = random.soup({random.between(28, 48), 36, 16, 16}, rule);
            checkRun(random, {soup, rule}, 30, i % 2 == 0 ? 3 : 24);
        }
    }

    void shipsCrossTheEdgesOfHugeWorlds() {
        RandomWorlds random(4);
        for (int kind = 0; kind < RandomWorlds::worldKinds; ++kind) {
            const Topology world = random.world(kind, Topology::maxSide, Topology::maxSide - 2);
            const Rect all = world.bounds();
            const Point corner{world.width ? all.right() : 0, world.height ? all.bottom() : 0};
            const Pattern gliders = picture(".o./..o/ooo", corner - Point{9, 9})
                                        .overlaid(picture(".o./..o/ooo", corner - Point{90, 20}))
                                        .overlaid(picture(".o./..o/ooo", corner - Point{14, 70}));
            checkRun(random, {gliders, {}, world}, 5, 60);
        }
    }

    void tubesTakeManyGenerationsAtOnce() {
        RandomWorlds random(8);
        for (const char* spelling :
             {"B3/S23:T0,5", "B36/S23:T33,0", "B2/S:T40,32", "/2/3:T64,17"}) {
            const auto [rule, world, named] = RuleAndWorld::parse(spelling);
            const Pattern soup = random.soup(world.bounds().intersected({-20, -9, 40, 18}), rule);
            checkRun(random, {soup, rule, world}, 4, 70);
        }
    }

    // Too large for the reference engines, so the edges are checked against BorderedEngine.
    void threadsAndBandsChangeNothing_data() { addInstructionSets(); }
    void threadsAndBandsChangeNothing() {
        RandomWorlds random = useFetchedSet(5);
        for (const int kind : {0, 1, 4}) {
            const Rule rule = random.rule(kind == 1 ? 2 : kind == 0 ? 9 : 0);
            const Topology world = random.world(kind, 1024 + kind / 2, 1100);
            const Snapshot start{makeSoup(world.bounds(), 0.4, kind), rule, world};
            BorderedEngine other(std::make_unique<TilesEngine>(EngineOptions{3}));
            other.load(start);
            advanceBy(other, 19);
            for (const int threads : {1, 2, 5})
                QCOMPARE(runOn("grid", start, 19, threads), other.cells());
        }
    }

    void longRunsAgreeAcrossEngines() {
        for (const char* rule : {"B3/S23", "B36/S23", "B3/S2-i34q", "LifeHistory"}) {
            const Snapshot start{makeSoup({-300, -200, 600, 500}, 0.4, 6), Rule::parse(rule)};
            const Pattern expected = runOn("hashlife", start, 1001);
            QCOMPARE(runOn("tiles", start, 1001, 3), expected);
            QCOMPARE(runOn("auto", start, 1001), expected);
        }
    }

    // Long enough for tiles to recall ash and ships, and to run parts of windows. The grid engine
    // does neither, and the tests above hold it to the references.
    void oldSoupsAgreeWithTheGrid_data() { addInstructionSets(); }
    void oldSoupsAgreeWithTheGrid() {
        RandomWorlds random = useFetchedSet(6);
        for (const char* spelling :
             {"B3/S23", "B36/S125", "B2-a/S12", "B34kz5e7c/S23-a4ityz5k",
              "B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n", "B3/S23|B/S1c2345678"}) {
            const Rule rule = Rule::parse(spelling);
            const Pattern soup = makeSoup({-250, -250, 500, 500}, 0.3, random.between(1, 999));
            const auto tiles = makeEngine("tiles", {static_cast<int>(random.between(1, 3))});
            const auto grid = makeEngine("grid", {1});
            tiles->load({soup, rule});
            grid->load({soup, rule, Topology::torus(1024, 1024)});
            // No ship in these rules is faster than c/2, so none reaches the torus's seam.
            for (const Generation count : {400, 5, 5, 5, 3, 64}) {
                const Point spot{random.between(-250, 250), random.between(-250, 250)};
                const Pattern added = random.soup({spot.x, spot.y, 9, 7}, rule);
                for (Engine* engine : {tiles.get(), grid.get()}) {
                    advanceBy(*engine, count);
                    engine->edit({}, added);
                }
                QCOMPARE(tiles->snapshot().pattern, grid->snapshot().pattern);
            }
        }
    }

    // These rules grow at the speed of light, so every cell of a window's margin counts.
    void narrowGrowthReachesAsFarAsItShould_data() { addInstructionSets(); }
    void narrowGrowthReachesAsFarAsItShould() {
        RandomWorlds random = useFetchedSet(7);
        for (int i = 0; i < 60; ++i) {
            const Rule rule =
                Rule::parse(std::array{"B1/S012345678", "B2/S", "B2-c/S012345678"}[i % 3]);
            Pattern seeds;
            for (Coord count = random.between(1, 4); count > 0; --count)
                seeds = seeds.overlaid(random.soup({random.between(0, 96), random.between(0, 96),
                                                    random.between(2, 18), random.between(2, 18)},
                                                   rule));
            const Generation count = random.between(1, 48);
            const Pattern expected = runOn("grid", {seeds, rule, Topology::torus(384, 384)}, count);
            QCOMPARE(runOn("tiles", {seeds, rule}, count), expected);
            QCOMPARE(runOn("hashlife", {seeds, rule}, count), expected);
        }
    }

    void aSmallMemoryLimitChangesNoAnswer() {
        const Snapshot start{makeSoup({0, 0, 200, 200}, 0.4, 7)};
        const auto roomy = makeEngine("hashlife");
        roomy->load(start);
        advanceBy(*roomy, 20'001);
        const Pattern expected = roomy->snapshot().pattern;
        const std::size_t held = memoryInUse();
        constexpr std::size_t room = 1 << 20;
        QVERIFY(held > 3 * room);

        setMemoryLimit(held + room);
        for (const std::string_view name : {"hashlife", "auto"}) {
            const auto cramped = makeEngine(name);
            cramped->load(start);
            advanceBy(*cramped, 20'001);
            QVERIFY2(memoryInUse() <= held + room, name.data());
            QCOMPARE(cramped->snapshot().pattern, expected);
        }
    }

    // Soups that lie apart give the second thread regions of its own. With little memory it sets
    // out sooner, and meets collections. Steps of many lengths make squares forget the older ones.
    void hashLifeOnTwoThreadsAgreesWithTiles() {
        RandomWorlds random(10);
        for (const char* spelling : {"B3/S23", "B2-a/S12", "LifeHistory", "B3/S23|B36/S23"}) {
            const Rule rule = Rule::parse(spelling);
            Pattern soups;
            for (int i = 0; i < 12; ++i)
                soups = soups.overlaid(random.soup(
                    {random.between(-3000, 3000), random.between(-3000, 3000), 70, 70}, rule));
            for (const bool cramped : {false, true}) {
                setMemoryLimit(0);
                const auto tiles = makeEngine("tiles", {1});
                const auto hashLife = makeEngine("hashlife", {2});
                tiles->load({soups, rule});
                hashLife->load({soups, rule});
                for (const Generation count : {512, 1, 256, 7, 256}) {
                    setMemoryLimit(0);
                    advanceBy(*tiles, count);
                    setMemoryLimit(cramped ? memoryInUse() + (2 << 20) : 0);
                    advanceBy(*hashLife, count);
                    QCOMPARE(hashLife->snapshot().pattern, tiles->snapshot().pattern);
                }
            }
        }
    }

    void smallWorldsSkipWholePeriods() {
        // A glider is home after 4 generations for each cell of the side.
        const Pattern glider = picture(".o./..o/ooo");
        for (const Coord side : {23, 3001}) {
            const Snapshot start{glider, {}, Topology::torus(side, side)};
            QCOMPARE(runOn("auto", start, 4 * side * 1'000'000'000 + 4), glider.translated({1, 1}));
        }
    }
};

LIFEBOAT_TEST(AgreementTest)

} // namespace lifeboat

#include "agreement_test.moc"
