#include "app/gui/dialogs/dialog_driver.h"
#include "common/action_registry.h"
#include "common/preferences.h"
#include "dialogs/application/command_palette.h"
#include "dialogs/application/manual.h"
#include "dialogs/application/preferences_dialog.h"
#include "dialogs/application/shortcut_sheet.h"

#include <QApplication>
#include <QMenu>
#include <QTextBrowser>
#include <QTreeWidget>

namespace lifeboat {

class ApplicationDialogsTest : public QObject {
    Q_OBJECT

    QWidget window_;
    ActionRegistry actions_{&window_};
    QStringList ran_;

private slots:
    void initTestCase() {
        const auto add = [&](QMenu* menu, const ActionRegistry::Spec& spec) {
            actions_.add(menu, spec, [this, id = spec.id] { ran_.append(id); });
        };
        auto* edit = new QMenu("&Edit", &window_);
        add(edit, {"undo", "&Undo", "Ctrl+Z"});
        add(edit, {"fill", "&Random fill…"});
        add(edit, {"turn", "Rotate anticlockwise", "<"});
        auto* view = new QMenu("&View", &window_);
        add(view, {"out", "Zoom &out", "-"});
        add(view, {"in", "Zoom &in", "+; ="});
        add(view, {"fit", "&Fit pattern", "F"});
        actions_["undo"]->setEnabled(false);
    }

    void paletteForgives_data() {
        QTest::addColumn<QString>("id");
        for (const auto& [typed, id] : {std::pair("FIT", "fit"),
                                        {"in zoom", "in"},
                                        {"zin", "in"},
                                        {"radnom", "fill"},
                                        {"rotete", "turn"},
                                        {"patern", "fit"},
                                        {"clockwise", "turn"},
                                        {"view fi", "fit"},
                                        {"undo", ""},
                                        {"qqq", ""}})
            QTest::newRow(typed) << QString(id);
    }
    void paletteForgives() {
        QFETCH(QString, id);
        ran_.clear();
        CommandPalette palette(actions_, &window_);
        palette.show();
        QTest::keyClicks(palette.focusWidget(), QTest::currentDataTag());
        QTest::keyClick(palette.focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
        QCOMPARE(ran_.join(' '), id);
        QCOMPARE(palette.isVisible(), id.isEmpty());
    }

    void paletteTakesArrowsClicksAndEscape() {
        ran_.clear();
        CommandPalette palette(actions_, &window_);
        palette.show();
        QTest::keyClicks(palette.focusWidget(), "zoom");
        QTest::keyClick(palette.focusWidget(), Qt::Key_Down);
        QTest::keyClick(palette.focusWidget(), Qt::Key_Return);
        palette.show();
        auto* list = palette.findChild<QTreeWidget*>();
        QCOMPARE(list->topLevelItem(4)->text(2), "F");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(4)).center());
        palette.show();
        QTest::keyClick(palette.focusWidget(), Qt::Key_Escape);
        QVERIFY(!palette.isVisible());
        QTRY_COMPARE(ran_.join(' '), "in fit");
    }

    void sheetListsKeysAndGestures() {
        ShortcutSheet sheet(actions_);
        const DialogDriver user(sheet);
        QVERIFY(user.fitsSmallScreen());
        const QString text = sheet.findChild<QTextBrowser*>()->toPlainText().simplified();
        for (const char* row : {"Rotate anticlockwise <", "Zoom in +, =", "Copy Ctrl+drag"})
            QVERIFY2(text.contains(row), row);
        QVERIFY(!text.contains("Random fill"));
        QTest::keyClick(sheet.focusWidget(), Qt::Key_Escape);
        QVERIFY(!sheet.isVisible());
    }

    void theManualsLinksFollowTheTheme() {
        Manual manual;
        manual.show();
        const QPalette before = QApplication::palette();
        QPalette changed = before;
        changed.setColor(QPalette::Link, Qt::green);
        QApplication::setPalette(changed);
        QCoreApplication::processEvents();
        const QTextCursor link = manual.findChild<QTextBrowser*>()->document()->find("lessons");
        const QTextCharFormat format = link.charFormat();
        QApplication::setPalette(before);
        QVERIFY(format.isAnchor());
        QCOMPARE(format.foreground().color(), QColor(Qt::green));
    }

    void everyPreferenceTakesEffectAtOnce() {
        Preferences preferences;
        PreferencesDialog dialog(preferences);
        const DialogDriver user(dialog);
        for (const char* choice : {"Theme", "Colours", "Start with", "Keys"})
            user.press(choice, Qt::Key_Down);
        for (const char* box : {"gridLines", "reduceFlashing", "limitsMemory"})
            user.click(box);
        user.type("Memory limit", "500");
        user.press("Memory limit", Qt::Key_Return);
        QCOMPARE(preferences.values().memoryMegabytes, 500);
        dialog.show();
        QCOMPARE(preferences.values(),
                 (Preferences::Values{Preferences::Interface::Light, CanvasStyle::Changes, false,
                                      true, true, 500, false}));
        user.click("restore");
        QCOMPARE(preferences.values(), Preferences::Values());
        QVERIFY(user.find<QAbstractButton>("gridLines")->isChecked());
    }
};

LIFEBOAT_TEST(ApplicationDialogsTest)

} // namespace lifeboat

#include "application_dialogs_test.moc"
