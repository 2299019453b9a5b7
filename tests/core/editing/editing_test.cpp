#include "base/error.h"
#include "editing/floating_paste.h"
#include "editing/flood_region.h"
#include "editing/forecast.h"
#include "editing/selection.h"
#include "editing/shapes.h"
#include "pattern/soup.h"
#include "pattern/symmetry.h"
#include "support/test_support.h"

#include <QPolygonF>

#include <random>

namespace lifeboat {

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void linesHaveNoGaps() {
        QCOMPARE(line({0, 0}, {5, 2}), picture("oo..../..oo../....oo"));
        QCOMPARE(line({2, 0}, {0, 2}), picture("..o/.o./o.."));
        QCOMPARE(line({7, -7}, {7, -7}), picture("o", {7, -7}));
        QCOMPARE(thickLine({0, 0}, {20, 0}, 2), Pattern::filled({-2, -2, 25, 5}));
        QVERIFY_THROWS_EXCEPTION(Error, line({1 - coordLimit, 0}, {coordLimit - 1, 5}));
    }

    void polygonsAgreeWithQt() {
        std::mt19937_64 random(3);
        for (int round = 0; round < 5; ++round) {
            std::vector<Point> corners;
            QPolygonF outline;
            for (int i = 0; i < 7; ++i) {
                corners.push_back(
                    {static_cast<Coord>(random() % 300) - 90, static_cast<Coord>(random() % 300)});
                outline << QPointF(corners.back().x, corners.back().y);
            }
            const Pattern inside = polygon(corners, 0);
            for (int i = 0; i < 3000; ++i) {
                const Point at{static_cast<Coord>(random() % 300) - 90,
                               static_cast<Coord>(random() % 300)};
                const auto holds = [&](double x) {
                    return outline.containsPoint({at.x + x, at.y + 1e-6}, Qt::OddEvenFill);
                };
                // A cell right on the outline may go either way.
                if (holds(-0.01) == holds(0.01))
                    QCOMPARE(inside.at(at) != 0, holds(0.01));
            }
        }
    }

    void aVastPolygonCostsItsEdge() {
        const Coord side = Coord{1} << 40;
        const std::vector<Point> corners{{0, 0}, {side, 0}, {0, side}};
        const double share = static_cast<double>(polygon(corners, 31).population()) / 0x1p80;
        QVERIFY(std::abs(share - 0.5) < 0.005);
    }

    void floodFillNeedsABound() {
        const Pattern ring = picture(".oo./o..o/o..o/.oo.");
        QCOMPARE(floodRegion({ring}, {1, 1}), picture("oo/oo", {1, 1}));
        QCOMPARE(floodRegion({ring}, {1, 0}), picture("oo", {1, 0}));
        QVERIFY_THROWS_EXCEPTION(Error, floodRegion({ring.with({1, 0}, 0)}, {1, 1}));
        QVERIFY_THROWS_EXCEPTION(Error, floodRegion({ring}, {1'000'000'000, 0}));
        QVERIFY(floodRegion({ring, {}, Topology::box(10, 10)}, {-5, -5}).population() == 100 - 12);
    }

    void fourTurnsComeBackAndMirrorsMeet() {
        for (const Pattern& start :
             {picture("ooo/o..", {3, -8}), picture("oooo/o.../.o..", {-5, 2})}) {
            Pattern turned = start;
            for (int i = 0; i < 4; ++i)
                turned = orientedWithin(turned, Orientation::clockwise(), turned.bounds());
            QCOMPARE(turned, start);
        }
        QCOMPARE(mirrored(picture(".o"), Symmetry::Two, {0, 0, 6, 6}), picture(".o..o."));
        QCOMPARE(mirrored(picture(".o"), Symmetry::Eight, {0, 0, 5, 5}),
                 picture(".o.o./o...o/...../o...o/.o.o."));
    }

    void cellsMovedOverOthersGiveThemBack() {
        LifeModel model({picture("oo.o")});
        Selection selection(model);
        selection.set(Pattern::filled({0, 0, 2, 1}));
        for (int i = 0; i < 6; ++i)
            selection.move({1, 0});
        QCOMPARE(model.pattern(), picture("...o..oo"));
        model.undo();
        QTRY_VERIFY(model.isSettled());
        QCOMPARE(selection.mask().bounds(), (Rect{5, 0, 2, 1}));
        model.undo();
        model.undo();
        QTRY_VERIFY(model.isSettled());
        selection.move({0, 1});
        QCOMPARE(model.pattern(), picture("...o/...oo"));
    }

    void aTrillionCellsCanBeEdited() {
        NodePtr node = makeSoup({0, 0, 64, 64}, 0.5, 1).root();
        while (node->level < 21)
            node = Node::branch({node, node, node, node});
        const Pattern vast(node, {});
        LifeModel model({vast});
        Selection selection(model);
        selection.set(Pattern::filled({3, 5, 2'000'001, 1'999'999}));
        const Count selected = selection.cells().population();
        QVERIFY(selected > 1'000'000'000'000U);
        selection.move({-3'000'007, 11}, true);
        selection.orient(Orientation::clockwise());
        QVERIFY(model.pattern().population() == vast.population() + selected);
        selection.cropTo();
        QVERIFY(model.pattern().population() == selected);
        selection.advance();
        QTRY_VERIFY_WITH_TIMEOUT(model.pattern().population() != selected, 60'000);
        for (int i = 0; i < 4; ++i)
            model.undo();
        QTRY_VERIFY_WITH_TIMEOUT(model.isSettled(), 60'000);
        QCOMPARE(model.pattern(), vast);
    }

    void pasteModes_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QString>("result");
        QTest::newRow("or") << int(PasteMode::Or) << "oooo";
        QTest::newRow("copy") << int(PasteMode::Copy) << "o.oo";
        QTest::newRow("xor") << int(PasteMode::Xor) << ".ooo";
    }
    void pasteModes() {
        QFETCH(int, mode);
        QFETCH(QString, result);
        LifeModel model({picture("oo.o")});
        FloatingPaste paste(model);
        paste.pickUp({picture("o.o", {70, 70})});
        paste.moveTo({1, 0});
        paste.setMode(static_cast<PasteMode>(mode));
        paste.land();
        QCOMPARE(model.pattern(), picture(result.toStdString()));
    }

    void theForecastEndsWithTheNewestWorld() {
        Forecast forecast;
        forecast.setOn(true);
        forecast.setDistance(400);
        for (Coord x = 0; x <= 20; ++x)
            forecast.update([x] { return Snapshot{picture(".o./..o/ooo", {x, 0})}; });
        QTRY_COMPARE(forecast.cells(), picture(".o./..o/ooo", {120, 100}));
        QVERIFY(forecast.trail().at({71, 50}) != 0);
    }
};

LIFEBOAT_TEST(EditingTest)

} // namespace lifeboat

#include "editing_test.moc"
