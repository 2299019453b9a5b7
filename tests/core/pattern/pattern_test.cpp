#include "base/error.h"
#include "pattern/pattern_builder.h"
#include "pattern/proximity.h"
#include "pattern/soup.h"
#include "support/test_support.h"

#include <map>
#include <random>

namespace lifeboat {

class PatternTest : public QObject {
    Q_OBJECT

    using CellMap = std::map<Point, State>;

    static CellMap mapOf(const Pattern& pattern) {
        CellMap map;
        for (const Cell& cell : pattern.cells())
            map[cell.position] = cell.state;
        return map;
    }

    // A few clusters that overlap other calls' clusters, some of them at the ends of the plane.
    static std::pair<Pattern, CellMap> randomCells(std::mt19937_64& random) {
        const std::array<Coord, 5> spots{-70, 0, 1'000'000'007, coordLimit - 140, 1 - coordLimit};
        const std::size_t reach = 1 + random() % spots.size();
        const Point shift{static_cast<Coord>(random() % 70), static_cast<Coord>(random() % 70)};
        PatternBuilder builder;
        CellMap map;
        for (int i = 0; i < 300; ++i) {
            const Point at{spots[random() % reach] + static_cast<Coord>(random() % 71),
                           spots[random() % reach] + static_cast<Coord>(random() % 71)};
            const auto state = static_cast<State>(random() % 2 ? 1 : 1 + random() % 255);
            builder.add(at, state);
            map[at + shift] = state;
        }
        return {builder.build().translated(shift), map};
    }

    static Pattern trillionCells() {
        NodePtr node = makeSoup({0, 0, 64, 64}, 0.5, 1).root();
        while (node->level < 21)
            node = Node::branch({node, node, node, node});
        return {node, {-7, 3}};
    }

private slots:
    void operationsAgreeWithAMapOfCells() {
        std::mt19937_64 random(1);
        for (int round = 0; round < 60; ++round) {
            const auto [a, aCells] = randomCells(random);
            const auto [b, bCells] = randomCells(random);
            const Rect area{-30, 10, 90, 1'000'000'050};
            const Orientation turn = Orientation::fromIndex(round % 8);
            CellMap overlaid = bCells, within, without, cropped, turned, halved;
            Rect bounds;
            State maxState = 0;
            for (const auto& [at, state] : aCells) {
                overlaid.emplace(at, state);
                (bCells.contains(at) ? within : without)[at] = state;
                if (area.contains(at))
                    cropped[at] = state;
                if (state > 1)
                    halved[at] = state / 2;
                turned[turn(at)] = state;
                bounds = bounds.united({at.x, at.y, 1, 1});
                maxState = std::max(maxState, state);
                QCOMPARE(a.at(at), state);
            }
            QVERIFY(mapOf(a) == aCells && a.population() == aCells.size());
            QCOMPARE(a.bounds(), bounds);
            QCOMPARE(a.maxState(), maxState);
            QVERIFY(mapOf(a.overlaid(b)) == overlaid);
            QVERIFY(mapOf(a.within(b)) == within);
            QVERIFY(mapOf(a.without(b)) == without);
            QVERIFY(mapOf(a.cropped(area)) == cropped);
            QVERIFY(mapOf(a.within(Pattern::filled(area))) == cropped);
            QVERIFY(mapOf(a.oriented(turn)) == turned);
            QVERIFY(mapOf(a.mapped([](State state) { return State(state / 2); })) == halved);
            QCOMPARE(a.within(b).overlaid(a.without(b)), a);
            QVERIFY(a != b);
        }
    }

    void aClusterEndsAtAGap() {
        const Point corner{coordLimit - 9, 62};
        const Pattern cells = picture("oo.o..o.o/........./.....o...", corner);
        QCOMPARE(clusterAt(cells, corner - Point{1, 1}, 9), cells);
        QCOMPARE(clusterAt(cells, corner, 9, 1), picture("oo", corner));
        QCOMPARE(clusterAt(cells, corner + Point{0, 2}, 9), Pattern());
        QVERIFY(!clusterAt(cells, corner, 5));
    }

    void equalityLooksAtEveryCell() {
        QCOMPARE(picture("o.o/.o.", {63, 63}), picture("o.o/.o.").translated({63, 63}));
        QVERIFY(picture("oo.o") != picture("o.oo"));
        QVERIFY(picture("o2") != picture("2o"));
    }

    void aTrillionCellsCostTheirNodes() {
        const Pattern vast = trillionCells();
        QVERIFY(vast.population() > 1'000'000'000'000U);
        const Rect part{12'345, 777, 1'000'001, 999'999};
        const Pattern moved =
            vast.cropped(part).oriented(Orientation::clockwise()).translated({5, 9});
        const Pattern edited = vast.without(Pattern::filled(part)).overlaid(moved);
        QVERIFY(edited.population() == vast.population());
        QVERIFY(edited.memoryUse() < 1'000'000);
    }

    void populationIsExactPast64Bits() {
        QCOMPARE(toDecimal(Pattern::filled(Rect::everything()).population()),
                 "85070591730234615847396907784232501249"); // (2^63 - 1)^2
    }

    void cellsPastTheLimitAreRefused() {
        const Pattern edge = picture("o", {coordLimit - 1, 1 - coordLimit});
        QVERIFY_THROWS_EXCEPTION(Error, edge.translated({1, 0}));
        QVERIFY_THROWS_EXCEPTION(Error, edge.translated({0, -1}));
        QVERIFY_THROWS_EXCEPTION(Error, edge.translated({INT64_MAX, INT64_MIN}));
        QVERIFY_THROWS_EXCEPTION(Error, edge.with({INT64_MAX, 0}, 1));
        QVERIFY_THROWS_EXCEPTION(Error, edge.with({0, INT64_MIN}, 1));
    }

    void soupsHaveTheirDensityWhereverTheyLie() {
        for (const double density : {0.0, 0.1, 0.5, 0.83, 1.0}) {
            const Pattern soup = makeSoup({0, 0, 500, 400}, density, 7);
            QVERIFY(std::abs(static_cast<double>(soup.population()) / 200'000 - density) < 0.005);
            QCOMPARE(makeSoup({-33, 5, 500, 400}, density, 7), soup.translated({-33, 5}));
        }
    }

    void soupsAreTheSameOnEveryMachine() {
        // The C++ standard gives the 10,000th output of mt19937_64 with its default seed.
        PatternBuilder row;
        row.addBits({0, 9999}, 9981545732273789042U);
        QCOMPARE(makeSoup({0, 0, 64, 10'000}, 0.5, 5489).cropped({0, 9999, 64, 1}), row.build());
    }

    void countsAreRead_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<qint64>("value"); // -1: refused
        const std::pair<const char*, qint64> rows[] = {{"0", 0},
                                                       {"5,206", 5206},
                                                       {"1,000,000", 1'000'000},
                                                       {"1e9", 1'000'000'000},
                                                       {"2.50E3", 2500},
                                                       {"10.0e1", 100},
                                                       {" 2^40 ", 1LL << 40},
                                                       {"9223372036854775807", INT64_MAX},
                                                       {"2^63", -1},
                                                       {"1e999999999999999999999", -1},
                                                       {"1,5", -1},
                                                       {"1.5", -1},
                                                       {"1.25e1", -1},
                                                       {"-3", -1},
                                                       {"", -1},
                                                       {"e", -1},
                                                       {"ten", -1}};
        for (const auto& [text, value] : rows)
            QTest::addRow("'%s'", text) << text << value;
    }
    void countsAreRead() {
        QFETCH(QString, text);
        QFETCH(qint64, value);
        if (value < 0)
            QVERIFY_THROWS_EXCEPTION(Error, parseCount(text.toStdString()));
        else
            QCOMPARE(parseCount(text.toStdString()), value);
    }
};

LIFEBOAT_TEST(PatternTest)

} // namespace lifeboat

#include "pattern_test.moc"
