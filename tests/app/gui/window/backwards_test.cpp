#include "app/gui/window/window_driver.h"
#include "engines/engine.h"
#include "panels/discover/backwards_page.h"
#include "panels/discover/finding_gallery.h"
#include "pattern/soup.h"

#include <QImageReader>
#include <QSettings>
#include <QSpinBox>

namespace lifeboat {

class BackwardsTest : public WindowDriver {
    Q_OBJECT

    static constexpr int patience = 120'000;

    BackwardsPage& page() const { return *window_->findChild<BackwardsPage*>(); }
    FindingGallery& gallery() const { return *page().findChild<FindingGallery*>(); }
    QString status() const { return labelText("backwardsStatus"); }
    void run(const char* id) const { window_->findChild<QAction*>(id)->trigger(); }

private slots:
    void steppingBackFromTheStartOffersAPast() {
        launchWith({glider()});
        press("Left");
        clickText("Run Backwards");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Found"), patience);
        QCOMPARE(gallery().findings().size(), 3);

        const QModelIndex oldest = gallery().indexOf(gallery().findings().first().key);
        clickWidget(gallery().viewport(), gallery().visualRect(oldest).center());
        QTRY_COMPARE(documents().editors().size(), 2);
        model().step(3);
        QCOMPARE(caughtUp(), glider());
    }

    void takesOnlyTheSelection() {
        launchWith({glider().overlaid(picture("oo/oo", {20, 0}))});
        editor().select(verb::select, Pattern::filled({-1, -1, 6, 6}));
        run("runBackwards");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Found"), patience);
        QCOMPARE(advanced(gallery().findings().last().cells, 1).pattern, glider());
    }

    void aWordFormsInAGifThatHoldsOnIt() {
        launchWith({});
        run("typeWord");
        QVERIFY(dialog());
        type("i");
        answer("Form It out of Noise");
        QTRY_VERIFY_WITH_TIMEOUT(status().startsWith("Found"), patience);
        QCOMPARE(advanced(gallery().findings().first().cells, 3).pattern, caughtUp());

        clickText("Export as a GIF…");
        QTRY_VERIFY(dialog() && dialog()->findChild<QWidget*>("accept")->isEnabled());
        clickWidget(dialog()->findChild<QWidget*>("accept"));
        chooseFile(path("word.gif"));
        QTRY_VERIFY(QFile::exists(path("word.gif")) && !QApplication::activeModalWidget());
        QImageReader gif(path("word.gif"));
        QList<int> delays;
        while (!gif.read().isNull())
            delays << gif.nextImageDelay();
        QCOMPARE(delays, QList({500, 500, 500, 3000}));
        QVERIFY(!QSettings().contains("export/format"));
    }

    void findingsOutlastTheirTabAndAStop() {
        launchWith({advanced({makeSoup({0, 0, 12, 12}, 0.4, 1)}, 2).pattern});
        page().findChild<QSpinBox*>("generationsBack")->setValue(100);
        run("runBackwards");
        run("runBackwards");
        documents().remove(editor());
        QTRY_VERIFY_WITH_TIMEOUT(!gallery().findings().isEmpty(), patience);
        clickText("Stop");
        QCOMPARE(status(), "Stopped.");
        QVERIFY(labelText("backwardsSubject").startsWith("Before generation 0 of "));
        QVERIFY(!page().job().isRunning() && !gallery().findings().isEmpty());
    }

    void saysWhyThereIsNothing_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("side");
        QTest::addColumn<QString>("words");
        QTest::newRow("empty") << "B3/S23" << 0 << "live cells first";
        QTest::newRow("large") << "B3/S23" << 300 << "300 × 300";
        QTest::newRow("states") << "/2/3" << 2 << "3 states";
        QTest::newRow("proved") << "B/S" << 2 << "Garden of Eden";
        QTest::newRow("not proved") << "B13/S024V" << 1 << "may still be one";
    }
    void saysWhyThereIsNothing() {
        QFETCH(QString, rule);
        QFETCH(int, side);
        QFETCH(QString, words);
        launchWith({Pattern::filled({0, 0, side, side}), Rule::parse(rule.toStdString())});
        run("runBackwards");
        QTRY_VERIFY2_WITH_TIMEOUT(status().contains(words), qPrintable(status()), patience);
    }
};

LIFEBOAT_TEST(BackwardsTest)

} // namespace lifeboat

#include "backwards_test.moc"
