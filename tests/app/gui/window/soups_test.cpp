#include "app/gui/window/window_driver.h"
#include "engines/engine.h"
#include "formats/viewer_script.h"
#include "panels/discover/finding_gallery.h"
#include "panels/discover/soup_page.h"
#include "shell/panel_dock.h"

#include <QComboBox>
#include <QLineEdit>

namespace lifeboat {

class SoupPageTest : public WindowDriver {
    Q_OBJECT

    SoupPage& page() const { return *window_->findChild<SoupPage*>(); }
    SoupHunt& hunt() const { return page().hunt(); }
    FindingGallery& gallery() const { return *page().findChild<FindingGallery*>(); }

    void openOptions() {
        launch();
        press("F12");
        clickText("Options");
    }
    void enter(const char* field, const QString& text) const {
        page().findChild<QWidget*>(field)->setFocus();
        type(text);
        press("Return");
    }
    /// Soup 59 is the first with a pulsar.
    void searchPastThePulsar() {
        openOptions();
        enter("soupSeed", "lifeboat");
        QTRY_VERIFY_WITH_TIMEOUT(hunt().report().soups.count() > 59, 60'000);
    }
    Finding tile(const QString& name) const {
        const QList<Finding> tiles = gallery().findings();
        const auto found = std::ranges::find(tiles, name, &Finding::name);
        return found == tiles.end() ? Finding() : *found;
    }
    void clickTile(const QString& name) const {
        const QModelIndex index = gallery().indexOf(tile(name).key);
        gallery().scrollTo(index);
        clickWidget(gallery().viewport(), gallery().visualRect(index).topLeft() + QPoint(30, 20));
    }
    static std::int64_t soupsCollected() {
        return Collection::load(Collection::usualPath()).shelves[{"B3/S23", "C1"}].soupCount();
    }

private slots:
    void oneButtonFindsThingsAndStopKeepsThem() {
        launch();
        press("F12");
        QVERIFY(!page().findChild<QWidget*>("soupSeed")->isVisible());
        clickText("Search Soups");
        QTRY_VERIFY_WITH_TIMEOUT(tile("Block").isNew && tile("Tub").isNew, 60'000);
        clickText("Stop");
        const std::int64_t soups = hunt().report().soups.count();
        QVERIFY(gallery().indexOf(tile("Tub").key).row() <
                gallery().indexOf(tile("Block").key).row());
        QTRY_COMPARE(soupsCollected(), soups);

        clickText("Keep Searching");
        QTRY_VERIFY_WITH_TIMEOUT(hunt().report().soups.count() > soups, 60'000);
        press("F12");
        QVERIFY(!hunt().isRunning());
        QTRY_COMPARE(soupsCollected(), hunt().report().soups.count());
    }

    void aClickOpensTheSoupWithItsObjectMarked() {
        searchPastThePulsar();
        clickText("Stop");
        clickTile("Block");
        QTRY_COMPARE_WITH_TIMEOUT(editor().document.title(), "Soup lifeboat0", 60'000);
        const qsizetype tabs = documents().editors().size();
        clickTile("Pulsar");
        QTRY_COMPARE_WITH_TIMEOUT(editor().document.title(), "Soup lifeboat59", 60'000);
        QCOMPARE(documents().editors().size(), tabs);
        QCOMPARE(caughtUp(), SoupId{"lifeboat59"}.pattern());
        QCOMPARE(ViewerScript::of(editor().document.metadata()).labels.at(0).text, "Pulsar");
        QVERIFY(!editor().document.isModified());

        clickText("Go There");
        QTRY_VERIFY(model().generation() > 0 && model().isCaughtUp());
        const Snapshot marked{model().frame().scene().selectedCells()};
        QVERIFY(marked.pattern.population() >= 48);
        QCOMPARE(advanced(marked, 3).pattern, marked.pattern);

        // A soup that has been drawn on is not replaced.
        press("Delete");
        clickTile("Block");
        QTRY_COMPARE_WITH_TIMEOUT(documents().editors().size(), tabs + 1, 60'000);
    }

    void anObjectCanBePickedUp() {
        searchPastThePulsar();
        gallery().setFocus();
        gallery().setCurrentIndex(gallery().indexOf(tile("Block").key));
        press("Space");
        QTRY_VERIFY(editor().floating.isActive());
    }

    void quittingMidSearchKeepsTheFindsForTheNextStart() {
        searchPastThePulsar();
        const std::int64_t soups = hunt().report().soups.count();
        window_.reset();
        QVERIFY(waitForDetached(std::chrono::minutes(1)));
        QCOMPARE(soupsCollected(), soups);

        searchPastThePulsar();
        clickText("Stop");
        QVERIFY(!tile("Pulsar").key.isEmpty() && !tile("Pulsar").isNew);
        const std::int64_t most = std::max(soups, hunt().report().soups.count());
        clickText("Collection");
        QTRY_VERIFY_WITH_TIMEOUT(tile("Pulsar").detail.startsWith("1 in "), 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(soupsCollected(), most, 60'000);
    }

    void anUnsettledSoupIsListedAndOpens() {
        if (underSanitizer)
            QSKIP("It spends a whole budget.");
        openOptions();
        enter("soupRule", "B2/S");
        clickText("Long-lived");
        QTRY_VERIFY_WITH_TIMEOUT(!gallery().findings().isEmpty(), 60'000);
        clickText("Stop");
        clickTile("May grow for ever");
        QCOMPARE(model().snapshot(),
                 (Snapshot{hunt().series().soup(0).pattern(), Rule::parse("B2/S")}));
    }

    void opensASoupByItsAddressAndNamesMistakes() {
        openOptions();
        enter("soupId", "https://example.org/hashsoup/D8_1/k_abc7/b36s23");
        QCOMPARE(caughtUp(), (SoupId{"k_abc7", SoupSymmetry::parse("D8_1")}.pattern()));
        QVERIFY(model().snapshot().rule == Rule::parse("HighLife"));
        enter("soupId", "hashsoup/<b>/k_abc7");
        QVERIFY(labelText("soupMistake").contains("<b>"));
        enter("soupRule", "R2,C0,M1,S5..9,B6..7,NM");
        QVERIFY(labelText("soupMistake").contains("cannot be searched"));
        QVERIFY(!hunt().isRunning());
    }
};

LIFEBOAT_TEST(SoupPageTest)

} // namespace lifeboat

#include "soups_test.moc"
