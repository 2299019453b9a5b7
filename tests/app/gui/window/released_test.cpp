#include "app/gui/window/window_driver.h"

#include <QDockWidget>
#include <QSettings>

namespace lifeboat {

/// Opens what each release has stored. The expected values are what that release reads.
class ReleasedTest : public WindowDriver {
    Q_OBJECT

    static QString sample(const QString& name) { return RELEASED_FOLDER "/341b0da/" + name; }

private slots:
    void patternFilesOpenWhole_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"gun.cells", "gun.lif", "states.rle", "states.mc.gz", "states.png"})
            QTest::newRow(name) << name;
    }
    void patternFilesOpenWhole() {
        QFETCH(QString, name);
        const PatternFile gun{
            {picture("........................o/......................o.o/"
                     "............oo......oo............oo/...........o...o....oo............oo/"
                     "oo........o.....o...oo/oo........o...o.oo....o.o/"
                     "..........o.....o.......o/...........o...o/............oo")},
            {"Gosper glider gun",
             "Bill Gosper",
             {"Gun, period 30",
              "Two queen bees collide and make a glider, again and again. It proved that a pattern "
              "can grow for ever.",
              "Year: 1970"}}};
        const PatternFile states{
            {picture("oo/o23/././././././././.............oo", {-7, -5}), Rule::parse("345/2/4"),
             Topology::torus(40, 30), 12},
            {"Stored sample – é", "Lifeboat", {"First comment", "Second comment"}}};
        const PatternFile& expected = name.startsWith("gun") ? gun : states;

        launch({sample(name)});
        QTRY_COMPARE(editor().document.title(), name);
        QCOMPARE(model().pattern(), expected.snapshot.pattern);
        QVERIFY(model().snapshot() == expected.snapshot);
        QVERIFY(editor().document.metadata() == expected.metadata);
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aRecoveryFileOpensWhole() {
        QDir().mkpath(RecoveryFile::folder());
        writeFile(RecoveryFile::folder() + "/work.recovery", contentsOf(sample("work.recovery")));
        launch();
        QTRY_VERIFY(editor().document.isRecovered());
        QCOMPARE(model().pattern(), glider().with({-11, -7}, 1));
        QVERIFY(model().snapshot().rule == Rule::parse("B36/S23") &&
                model().snapshot().topology == Topology::torus(40, 30));
        const Metadata& metadata = editor().document.metadata();
        QVERIFY(metadata.name == "Glider" && metadata.author == "Richard K. Guy" &&
                metadata.comments.size() == 4);
    }

    void settingsAreKept() {
        const QSettings stored(sample("lifeboat.ini"), QSettings::IniFormat);
        for (const QString& key : stored.allKeys())
            QSettings().setValue(key, stored.value(key));
        launch();
        QVERIFY(workspace().settings().theme.style == CanvasStyle::Age);
        for (const char* name : {"libraryDock", "populationDock"})
            QVERIFY(window_->findChild<QDockWidget*>(name)->isVisible());
        QVERIFY(!window_->findChild<QDockWidget*>("censusDock")->isVisible());
    }
};

LIFEBOAT_TEST(ReleasedTest)

} // namespace lifeboat

#include "released_test.moc"
