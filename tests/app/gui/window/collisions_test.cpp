#include "engines/engine.h"
#include "panels/discover/collider_button.h"
#include "panels/discover/collisions_page.h"
#include "panels/discover/finding_gallery.h"
#include "window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollBar>
#include <QSemaphore>

using namespace lifeboat;

class CollisionsTest : public WindowDriver {
    Q_OBJECT

    CollisionsPage* page() const { return window_->findChild<CollisionsPage*>(); }
    FindingGallery* gallery() const { return page()->findChild<FindingGallery*>(); }
    void clickFinding(int row) const {
        const QModelIndex index = gallery()->indexOf(gallery()->findings().at(row).key);
        gallery()->scrollTo(index);
        clickWidget(gallery()->viewport(), gallery()->visualRect(index).center());
    }
    void askAbout(const Pattern& target) {
        launchWith({target});
        press("Ctrl+A");
        caughtUp();
        window_->findChild<ActionRegistry*>()->operator[]("fireGlider")->trigger();
        QTRY_VERIFY(!gallery()->findings().isEmpty() && !page()->job().isRunning());
    }

private slots:
    void oneClickCollidesTwoGliders() {
        launchWith({});
        window_->actions()["tryCollisions"]->trigger();
        QVERIFY(page()->isVisible());
        QTRY_COMPARE(labelText("collisionsStatus"), "71 collisions, 22 results.");
        QTRY_VERIFY(gallery()->isAnimating());

        auto* filter = page()->findChild<QComboBox*>();
        filter->setCurrentIndex(filter->findText("Pond"));
        QCOMPARE(gallery()->findings().first().name, "A pond");
        clickFinding(0);
        QCOMPARE(advanced(model().snapshot(), 100).pattern.population(), Count{8});
        press("F12");
        QTRY_VERIFY(!gallery()->isAnimating());
    }

    void bothButtonsNameTheirPatterns() {
        launchWith({});
        window_->actions()["tryCollisions"]->trigger();
        const auto buttons = page()->findChildren<ColliderButton*>();
        QCOMPARE(buttons.size(), 2);
        for (const ColliderButton* button : buttons)
            QTRY_COMPARE(button->text(), "Glider");
    }

    void aGliderIsPlacedAsOneUndoStep() {
        const Pattern eater = picture("oo../o.o./..o./..oo", {3, 2});
        askAbout(eater);
        QCOMPARE(gallery()->findings().first().name, "Nothing");
        clickFinding(0);
        QTRY_COMPARE(model().confirmed().snapshot.pattern.population(), Count{12});
        model().step(300);
        QVERIFY(caughtUp().empty());

        // Another result takes the place of the first, though that has been played.
        page()->findChild<QCheckBox*>()->click();
        clickFinding(0);
        QTRY_COMPARE(model().confirmed().snapshot.pattern.population(), Count{12});
        QCOMPARE(advanced(model().snapshot(), 100).pattern, eater);
        press("Ctrl+Z");
        QCOMPARE(caughtUp(), eater);
    }

    void anEditMadeWhileAGliderWaitsIsNotUndone() {
        askAbout(picture("oo../o.o./..o./..oo"));
        clickFinding(0);
        QTRY_COMPARE(model().confirmed().snapshot.pattern.population(), Count{12});
        QCOMPARE(caughtUp().population(), Count{12});

        // The second click waits behind a step. The edit is held back until that wait is over, so
        // the last confirmed edit is then still the first glider.
        const Pattern block = picture("oo/oo", {500, -500});
        const auto waitIsOver = std::make_shared<QSemaphore>();
        model().step(1);
        emit gallery() -> chosen(gallery()->findings().first());
        model().whenConfirmed(page(), [waitIsOver](const Frame&) { waitIsOver->release(); });
        editor().apply("Draw", [=](const Scene& scene) {
            Effort::spend(Effort::unbounded);
            waitIsOver->acquire();
            waitIsOver->release();
            return verb::paste(scene, block, Rule(), PasteMode::Or);
        });
        QTRY_VERIFY(waitIsOver->available() > 0);
        QCOMPARE(caughtUp().within(block), block);
    }

    void aTargetThatHasGoneGetsNoGlider() {
        askAbout(picture("oo/oo"));
        editor().apply("Erase", verb::erase);
        QString notice;
        connect(&model(), &LifeModel::notice, page(), [&](const QString& text) { notice = text; });
        clickFinding(0);
        QTRY_VERIFY(notice.contains("target or its rule has changed"));
        QVERIFY(caughtUp().empty());

        documents().remove(editor());
        clickFinding(0);
        QCOMPARE(model().frame().edited.pattern.population(), Count{9});
    }

    void theGalleryHoldsStillWhileFindingsComeIn() {
        FindingGallery tiles;
        tiles.resize(260, 300);
        tiles.show();
        FindingSection section{"Found", {}};
        for (int i = 0; i < 60; ++i)
            section.findings << Finding{.key = QString::number(i), .cells = {glider()}};
        tiles.setSections({section});
        tiles.setCurrentIndex(tiles.indexOf("30"));
        const int top = tiles.visualRect(tiles.currentIndex()).top();
        QVERIFY(tiles.verticalScrollBar()->value() > 0);
        tiles.setSections({{"Rare", {{.key = "rare", .cells = {glider()}}}}, section});
        QCOMPARE(tiles.currentIndex(), tiles.indexOf("30"));
        QCOMPARE(tiles.visualRect(tiles.currentIndex()).top(), top);

        QString picked;
        connect(&tiles, &FindingGallery::picked, [&](const Finding& one) { picked = one.key; });
        QTest::keyClick(&tiles, Qt::Key_Right);
        QTest::keyClick(&tiles, Qt::Key_Space);
        QCOMPARE(picked, "31");
    }
};

LIFEBOAT_TEST(CollisionsTest)
#include "collisions_test.moc"
