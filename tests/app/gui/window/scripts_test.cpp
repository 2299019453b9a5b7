#include "app/gui/window/window_driver.h"
#include "panels/script/script_runner.h"
#include "support/zip_maker.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>

namespace lifeboat {

class ScriptsTest : public WindowDriver {
    Q_OBJECT

    ScriptRunner& runner() const { return *window_->findChild<ScriptRunner*>(); }
    QString console() const {
        return window_->findChild<QPlainTextEdit*>("consoleOutput")->toPlainText();
    }
    void start(const QByteArray& code) const {
        runner().run({.text = "local g = golly() " + code.toStdString(), .name = "a.lua"});
    }
    Pattern afterScript() const {
        if (!QTest::qWaitFor([&] { return !runner().isRunning(); }, 60'000))
            QTest::qFail("The script never ended.", __FILE__, __LINE__);
        return caughtUp();
    }

private slots:
    void oneUndoTakesAllOfItBack_data() {
        QTest::addColumn<QByteArray>("ending");
        QTest::newRow("done") << QByteArray();
        QTest::newRow("error") << QByteArray("g.flip(9)");
        QTest::newRow("stopped") << QByteArray(
            "while true do pcall(function() while true do end end) end");
    }
    void oneUndoTakesAllOfItBack() {
        QFETCH(QByteArray, ending);
        launchWith({glider()});
        start("g.setrule('B36/S23:T40,40') g.run(8) g.update() " + ending);
        const Snapshot result{glider({2, 2}), Rule::parse("B36/S23"), Topology::torus(40, 40), 8};
        QTRY_VERIFY(model().snapshot() == result);
        if (ending.startsWith("while"))
            press("Esc");
        afterScript();
        QVERIFY(model().confirmed().snapshot == result && editor().document.isModified());
        QCOMPARE(console().contains("a.lua:1: bad argument #1 to 'flip'"), ending.startsWith("g."));
        press("Ctrl+Z");
        caughtUp();
        QVERIFY(model().snapshot() == Snapshot{glider()} && !editor().document.isModified());
    }

    void itsTabTakesNoEditsMeanwhile() {
        launchWith({glider()});
        start("g.setcell(9, 9, 1) g.update() g.sleep(1e9)");
        QTRY_COMPARE(model().pattern(), glider().with({9, 9}, 1));
        click({-5, -5});
        press("Space Right Ctrl+Z");
        QVERIFY(!model().isRunning());
        QCOMPARE(model().confirmed().snapshot.pattern, glider());
        press("Esc");
        QCOMPARE(afterScript(), glider().with({9, 9}, 1));
    }

    void getsClicksAndKeys() {
        launchWith({});
        start("g.getevent() g.show('ready') repeat local e = g.getevent() g.sleep(1) "
              "if e ~= '' then print(e) end until e == 'kup q' print(g.getxy())");
        QTRY_COMPARE(labelText("scriptStatus"), "ready");
        click({3, -4}, Qt::ShiftModifier);
        press("Space Q");
        QCOMPARE(afterScript(), Pattern());
        QCOMPARE(console(), "click 3 -4 left shift\nmup left\nkey space none\nkup space\n"
                            "key q none\nkup q\n3 -4\nready");
    }

    void sharesTheDrawingState() {
        launchWith({{}, Rule::parse("345/2/5")});
        start("g.setoption('drawingstate', 2) repeat g.sleep(1) until g.getoption('drawingstate') "
              "== 3");
        QTRY_COMPARE(editor().brush().state, 2);
        editor().setDrawingState(3);
        afterScript();
    }

    void asksItsQuestions() {
        launchWith({});
        start("g.setcell(g.getstring('<b>x', '7'), 0, 1) g.note('<i>on') g.setcell(0, 0, 1)");
        answer("OK");
        QVERIFY(answer("Cancel").contains("<i>on"));
        QCOMPARE(afterScript(), picture("o", {7, 0}));
    }

    void layersBecomeTabs() {
        launchWith({glider()});
        start("g.duplicate() g.setname('Later') g.run(4)");
        QCOMPARE(afterScript(), glider({1, 1}));
        QCOMPARE(editor().document.title(), "Later");
        QVERIFY(editor().document.isModified());
        start("g.setlayer(0) print(g.getgen()) g.setcell(9, 9, 1)");
        QCOMPARE(afterScript(), glider().with({9, 9}, 1));
        QCOMPARE(documents().editors().size(), 2);
    }

    void closingItsTabStopsIt() {
        launchWith({glider()});
        start("while true do g.update() end");
        press("Ctrl+W");
        QTRY_VERIFY(!runner().isRunning());
        QCOMPARE(caughtUp(), Pattern());
    }

    void whatComesFromElsewhereAsksFirst() {
        const QByteArray code = "local g = golly() g.setcell(g.getpop(), 0, 1)";
        writeFile(path("a.lua"), code);
        writeFile(path("a.zip"), zipOf({{"b.lua", code}}));
        launch({path("a.lua")});
        QTRY_COMPARE(model().confirmed().snapshot.pattern, picture("o"));

        QGuiApplication::clipboard()->setText(code);
        press("Ctrl+V");
        QVERIFY(answer("Cancel").contains("trust"));
        press("Ctrl+V");
        answer("Run");
        QTRY_COMPARE(model().confirmed().snapshot.pattern, picture("oo"));

        for (const QString& name : {QString("a.lua"), QString("a.zip")}) {
            auto* data = new QMimeData;
            data->setUrls({QUrl::fromLocalFile(path(name))});
            QGuiApplication::clipboard()->setMimeData(data);
            press("Ctrl+Shift+O");
            QVERIFY(answer("Run").contains(".lua"));
            QTRY_COMPARE(model().confirmed().snapshot.pattern,
                         picture(name == "a.lua" ? "ooo" : "oooo"));
        }
    }

    void consoleRunsAndRecallsLines() {
        launchWith({glider()});
        press("Ctrl+Shift+J");
        for (const char* line : {"n = g.getpop()", "n * 2"}) {
            type(line);
            press("Return");
            afterScript();
        }
        QVERIFY(console().endsWith("> n * 2\n10"));
        QVERIFY(!editor().document.isModified());
        press("Up Up");
        QCOMPARE(window_->findChild<QLineEdit*>("consoleInput")->text(), "n = g.getpop()");
    }

    void leavesOutGollysScriptsThatNeedItsOverlay() {
        QDir golly(qEnvironmentVariable("XDG_DATA_HOME") + "/golly");
        QVERIFY(golly.mkpath("Scripts/Lua"));
        const auto removeAll = qScopeGuard([&] { golly.removeRecursively(); });
        writeFile(golly.filePath("Scripts/Lua/plain.lua"), "golly().step()");
        writeFile(golly.filePath("Scripts/Lua/fancy.lua"), "local op = require \"oplus\"");
        launchWith({glider()});
        QVERIFY(window_->actions()["script.golly.plain.lua"]->isVisible());
        QVERIFY(!window_->actions()["script.golly.fancy.lua"]->isVisible());
    }

    void keepsAScriptsKey() {
        launchWith({glider()});
        Preferences& preferences = *window_->findChild<Preferences*>();
        Preferences::Values values = preferences.values();
        values.chosenKeys["script.example.kaleidoscope"] = parseKeys("Ctrl+Alt+9");
        preferences.set(values);
        launchWith({glider()});
        press("Ctrl+Alt+9");
        QTRY_COMPARE(int(model().confirmed().snapshot.pattern.population()), 20);
    }
};

LIFEBOAT_TEST(ScriptsTest)

} // namespace lifeboat

#include "scripts_test.moc"
