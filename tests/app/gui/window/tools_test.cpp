#include "app/gui/window/window_driver.h"
#include "engines/engine.h"

#include <QApplication>
#include <QClipboard>

namespace lifeboat {

class ToolsTest : public WindowDriver {
    Q_OBJECT

private slots:
    void aClickTogglesAndADragGoesOnPainting() {
        launchWith({picture("o.o.o")});
        click({0, 3});
        QCOMPARE(caughtUp(), picture("o.o.o/././o"));
        QCOMPARE(labelText("pointer"), "x 0  y 3");
        click({0, 3});
        drag({{0, 0}, {3, 0}});
        QCOMPARE(caughtUp(), picture("....o"));
        drag({{-9, 0}, {9, 0}, {9, 2}});
        QVERIFY(caughtUp().population() == 21);
        press("Ctrl+Z");
        QCOMPARE(caughtUp(), picture("....o"));
        press("Ctrl+Y");
        QVERIFY(caughtUp().population() == 21);
    }

    void drawingWorksWhileRunning() {
        launchWith({picture("o", {5, 0}), Rule::parse("B/S012345678")});
        model().setSpeed(LifeModel::fullSpeed);
        press("Space");
        drag({{-10, 0}, {0, 0}, {10, 0}});
        QVERIFY(model().isRunning());
        press("Space");
        QCOMPARE(caughtUp(), Pattern::filled({-10, 0, 21, 1}));
    }

    void drawingIsExactAtAnyCoordinate() {
        const Point far{coordLimit - 100, 123 - coordLimit};
        launchWith({glider(far)});
        press("F");
        click(far);
        QCOMPARE(caughtUp(), picture("oo./..o/ooo", far));
    }

    void shapesEraserAndFill() {
        launchWith({});
        press("R");
        drag({{0, 0}, {4, 3}});
        QCOMPARE(caughtUp(), picture("ooooo/o...o/o...o/ooooo"));
        press("G");
        click({9, 9});
        QTRY_VERIFY(labelText("toast").contains("no bound"));
        click({2, 2});
        QCOMPARE(caughtUp(), Pattern::filled({0, 0, 5, 4}));
        press("E");
        drag({{-3, 1}, {9, 1}});
        press("L");
        drag({{0, 5}, {4, 6}}, Qt::ShiftModifier);
        QCOMPARE(caughtUp(), picture("ooooo/./ooooo/ooooo/./ooooo"));
    }

    void drawingIsMirrored_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("result");
        QTest::newRow("2") << "2" << "./././././o...o";
        QTest::newRow("4") << "4" << "./././o...o/./o...o";
        QTest::newRow("8") << "8" << "././.o.o./o...o/./o...o/.o.o.";
    }
    void drawingIsMirrored() {
        QFETCH(QString, key);
        QFETCH(QString, result);
        launchWith({});
        press(key);
        click({2, 1});
        QCOMPARE(caughtUp(), picture(result.toStdString(), {-2, -4}));
    }

    void aStateIsPickedInRulesWithMore() {
        launchWith({{}, Rule::parse("LifeHistory")});
        QVERIFY(window_->findChild<QWidget*>("statePicker")->isVisible());
        press("N N");
        click({0, 0});
        QCOMPARE(caughtUp(), picture("3"));
    }

    void anObjectIsGrabbedMovedCopiedAndTurned() {
        const Pattern block = picture("oo/oo", {10, 0});
        launchWith({glider().overlaid(block)});
        press("S");
        drag({{1, 0}, {-9, 5}});
        QCOMPARE(caughtUp(), glider({-10, 5}).overlaid(block));
        press("Alt+Right Alt+Up >");
        QCOMPARE(model().frame().scene().selectedCells(), picture("o../o.o/oo.", {-9, 4}));
        press("< X Y");
        QCOMPARE(model().frame().scene().selectedCells(), picture("ooo/o../.o.", {-9, 4}));
        click({10, 0}, Qt::ShiftModifier);
        drag({{10, 0}, {10, 10}}, Qt::ControlModifier);
        QVERIFY(caughtUp().population() == 18);
        press("Del");
        QCOMPARE(caughtUp(), picture("ooo/o../.o.", {-9, 4}).overlaid(block));
    }

    void boxLassoCropShrinkAndAdvance() {
        const Pattern blinker = picture("ooo", {10, 0});
        launchWith({glider().overlaid(blinker)});
        press("S");
        drag({{-3, -3}, {5, 5}});
        press("Shift+S");
        QCOMPARE(model().selection().mask.bounds(), glider().bounds());
        press("] ] ] ]");
        QTRY_COMPARE(model().pattern(), glider({1, 1}).overlaid(blinker));
        QCOMPARE(model().generation(), 0);
        press("Esc A");
        drag({{7, -4}, {18, -2}, {9, 6}});
        press("Shift+Del");
        QCOMPARE(caughtUp(), blinker);
        press("Esc Ctrl+A Del");
        QVERIFY(caughtUp().empty());
    }

    void randomFillAndClearAreUndone() {
        launchWith({glider(), {}, Topology::torus(40, 30)});
        clickButton("randomFill");
        QVERIFY(dialog());
        press("Return");
        const Pattern soup = caughtUp();
        QVERIFY(soup.population() > 500 && soup.population() < 700);
        clickButton("clear");
        QVERIFY(caughtUp().empty());
        press("S");
        drag({{0, 0}, {9, 9}});
        press("D");
        QVERIFY(!caughtUp().empty() && (Rect{0, 0, 10, 10}).contains(caughtUp().bounds()));
        press("Ctrl+Z Ctrl+Z");
        QCOMPARE(caughtUp(), soup);
        press("Ctrl+Z");
        QCOMPARE(caughtUp(), glider());
    }

    void theClipboardCarriesRle() {
        launchWith({glider({4, 4})});
        press("Ctrl+A Ctrl+X");
        QTRY_COMPARE(QApplication::clipboard()->text(),
                     "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        QVERIFY(caughtUp().empty());
        press("Ctrl+V");
        QTRY_VERIFY(editor().floating.isActive());
        hover({1, 1});
        press("] ] ] ] ] [");
        QTRY_COMPARE(editor().floating.cells(), glider({1, 1}));
        press("X Right Return");
        QCOMPARE(caughtUp(), picture(".o./o../ooo", {0, 1}));

        QApplication::clipboard()->setText("Bob bought a book about boats.");
        press("Ctrl+V");
        QTRY_VERIFY(labelText("toast").startsWith("Nothing was pasted"));
        QApplication::clipboard()->setText("!Name: Three\nOOO\n");
        press("Ctrl+V");
        QTRY_VERIFY(editor().floating.isActive());
        press("Esc Ctrl+Shift+O");
        QTRY_COMPARE(editor().document.title(), "Three");
        QVERIFY(documents().editors().first()->model.pattern().population() == 5);
    }

    void aDoubleClickOnlyPutsAPasteDown() {
        launchWith({});
        view().pickUp({glider()});
        hover({1, 1});
        QTest::mouseDClick(window_->windowHandle(), Qt::LeftButton, {}, pixelOf({1, 1}));
        QCOMPARE(caughtUp(), glider());
    }

    void aCopiedPictureIsPastedAsCells() {
        launchWith({glider({4, 4})});
        press("Ctrl+Shift+C");
        QTRY_COMPARE(labelText("toast"), "Copied the picture");
        press("Ctrl+V");
        QTRY_COMPARE(detached({editor().floating.cells()}).pattern, glider());
    }

    void theKeyboardDrawsToo() {
        launchWith({});
        press("C Right Return Down Right Return Down");
        QTest::keyPress(window_->windowHandle(), Qt::Key_Left, Qt::ShiftModifier);
        press("Shift+Left C");
        QCOMPARE(caughtUp(), glider());
        press("Right");
        QTRY_COMPARE(model().generation(), 1);
    }

    void theForecastShowsTwoGlidersMakeABlock() {
        launchWith({picture("..o/o.o/.oo")});
        press("T");
        view().pickUp({picture("oo./o.o/o..")});
        hover({-15, 10});
        QTRY_VERIFY(editor().forecast.cells().population() == 10);
        // Feel along the other glider's path, as a user does.
        bool found = false;
        for (Coord x = 8; x <= 16 && !found; ++x) {
            hover({x, 12});
            const Pattern expected =
                advanced({model().pattern().overlaid(editor().floating.cells())}, 100).pattern;
            QTRY_COMPARE(editor().forecast.cells(), expected);
            found = expected.population() == 4 && expected.bounds().width == 2;
        }
        QVERIFY(found);
    }
};

LIFEBOAT_TEST(ToolsTest)

} // namespace lifeboat

#include "tools_test.moc"
