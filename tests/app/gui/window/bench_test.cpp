#include "app/gui/window/window_driver.h"
#include "engines/engine.h"
#include "library/built_in_patterns.h"

namespace lifeboat {

class BuildersBenchTest : public WindowDriver {
    Q_OBJECT

    static Pattern named(const char* id) { return detached(loadBuiltIn(id).snapshot).pattern; }
    void reply(const QString& text) const {
        QVERIFY(dialog());
        type(text);
        press("Return");
    }
    void show(const Snapshot& world) const {
        documents().add({world});
        QCoreApplication::processEvents();
        view().navigator.lookAt({}, 8);
    }

private slots:
    void anEaterIsPlacedWithOneKeyAndLandsWhereItIsShown() {
        const Pattern gun = named("gosper-glider-gun").translated({-30, -18});
        launchWith({gun});
        view().pickUp({named("eater-1")});
        hover({20, 0});
        QTRY_COMPARE(editor().adviser.verdict(), "Misses");
        hover({8, 4});
        press("J");
        QTRY_COMPARE_WITH_TIMEOUT(editor().adviser.verdict(),
                                  "The stream is eaten; the eater survives", 60'000);
        press("Right Down");
        const Pattern shown = editor().floating.cells();
        click({8, 4});
        QCOMPARE(caughtUp(), gun.overlaid(shown));

        press("Ctrl+J");
        reply("30");
        press("Right Right Right Left");
        caughtUp();
        QCOMPARE(model().generation(), 60);
        QCOMPARE(labelText("stepSize"), "Step 30");
        press(". Space");
        QTRY_VERIFY(model().generation() > 2000);
        press("Space");
        QVERIFY(caughtUp().population() < 100 && model().generation() % 900 == 60);
        const Pattern then = caughtUp();
        window_->actions()["makeGenerationZero"]->trigger();
        QVERIFY(caughtUp() == then && model().generation() == 0);
    }

    void theStepDialogOpensOnThePresentStep() {
        launchWith({glider()});
        press("Ctrl+J");
        reply("2^20");
        press(". . Ctrl+J");
        QVERIFY(dialog());
        press("Return");
        QCOMPARE(labelText("stepSize"), "Step 2^22");
    }

    void figuresGiveWayInANarrowWindow() {
        launchWith({glider(), {}, {}, 1'234'567'890'123'456'789});
        window_->resize(1600, 640);
        hover({1, 1});
        QTRY_COMPARE(labelText("generation"), "Generation 1,234,567,890,123,456,789");
        QCOMPARE(labelText("pointer"), "x 1  y 1");
        press("Ctrl+J");
        reply("2^32");
        window_->actions()["engine.hashlife"]->trigger();
        QTRY_COMPARE(labelText("engine"), "Engine: HashLife");
        for (int width = 1600; width > 600 && labelText("generation").contains(','); width -= 20) {
            window_->resize(width, 640);
            QCoreApplication::processEvents();
        }
        QCOMPARE(labelText("generation"), "Generation 1.2e18");
        QCOMPARE(labelText("pointer"), "");
        const auto place = [&](const char* name) {
            return window_->findChild<QWidget*>(name)->geometry();
        };
        QTRY_VERIFY(place("generation").right() < place("population").left() &&
                    place("population").right() < place("stepSize").left());
    }

    void aGliderIsRewoundMovedMeasuredAndFlippedInPlace() {
        const Pattern other = glider({-20, -10});
        launchWith({glider().overlaid(other)});
        press("U");
        drag({{-19, -10}, {1, 0}});
        QTRY_COMPARE(editor().ruler.text(), "dx +20, dy +10\n−10 lanes, 60 generations ahead");
        press("S");
        click({1, 0});
        press("{");
        reply("8");
        QCOMPARE(caughtUp(), glider({-2, -2}).overlaid(other));
        press("[");
        caughtUp();
        press("Ctrl+M");
        reply("-1, 1");
        caughtUp();
        QCOMPARE(labelText("selectionFacts"), "3 × 3, population 5 · −9 generations, +2 lanes");
        press("}");
        reply("49");
        QCOMPARE(caughtUp(), glider({9, 11}).overlaid(other));
        press("X");
        QCOMPARE(caughtUp(), picture(".o./o../ooo", {9, 11}).overlaid(other));
        window_->actions()["advanceOutside"]->trigger();
        QCOMPARE(caughtUp(),
                 picture(".o./o../ooo", {9, 11}).overlaid(advanced({other}, 1).pattern));

        hover({9, 11});
        press("O");
        hover({10, 9});
        QCOMPARE(labelText("pointer"), "x 1  y -2");
        press("Ctrl+Shift+G");
        reply("100 -1");
        QCOMPARE(view().navigator.camera().centre(), (Point{109, 10}));
    }

    void aBoxKeepsItsMarginsAndIsTiledAndInverted() {
        const Pattern acorn = named("acorn");
        launchWith({acorn});
        press("S");
        drag({{-2, -5}, {9, 7}});
        QCOMPARE(labelText("selectionFacts"), "12 × 13, population 7");
        press("Ctrl+C Ctrl+V");
        QTRY_VERIFY(editor().floating.isActive());
        QVERIFY(editor().floating.box().width == 12 && editor().floating.box().height == 13);
        press("Esc");
        drag({{-2, -5}, {9, 7}});
        window_->actions()["tile"]->trigger();
        reply("3x1");
        QCOMPARE(caughtUp(),
                 acorn.overlaid(acorn.translated({12, 0})).overlaid(acorn.translated({24, 0})));
        window_->actions()["invert"]->trigger();
        QVERIFY(caughtUp().population() == 3 * (12 * 13 - 7));

        press("Ctrl+Shift+D");
        QTRY_COMPARE(documents().editors().size(), 2);
        QVERIFY(editor().document.isModified());
        press("Ctrl+Del Ctrl+Shift+V");
        QCOMPARE(caughtUp(), acorn);
    }

    void aClickTakesTheWholeObjectAndNoMore() {
        launchWith({named("weekender")});
        press("S");
        click(model().pattern().cells().front().position);
        QTRY_COMPARE(labelText("selectionFacts"), "16 × 11, population 36");

        show({picture("o......oo/o......o.", {-4, 0}), {}, Topology::torus(9, 9)});
        click({3, 0});
        QTRY_COMPARE(labelText("selectionFacts"), "3 × 2, population 5");
        press("Alt+Right Alt+Right");
        QCOMPARE(caughtUp(), picture("ooo/o.o", {-4, 0}));

        const Rule history = Rule::parse("LifeHistory");
        show(advanced({glider({-10, -10}), history}, 40));
        click({1, 0});
        QCOMPARE(model().frame().scene().selectedCells(), glider());

        show({picture("oo/oo"), history});
        view().pickUp({picture("222/222/222"), history});
        click({1, 1});
        QCOMPARE(caughtUp(), picture("112/112/222"));
    }
};

LIFEBOAT_TEST(BuildersBenchTest)

} // namespace lifeboat

#include "bench_test.moc"
