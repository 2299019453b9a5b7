#include "app/gui/window/window_driver.h"
#include "panels/analysis/identify_panel.h"

#include <QClipboard>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace lifeboat {

class IdentifyingTest : public WindowDriver {
    Q_OBJECT

    IdentifyPanel* panel() const { return window_->findChild<IdentifyPanel*>(); }
    QString headline() const { return panel()->findChild<QLabel*>("headline")->text(); }
    bool namesItsTab() const { return panel()->findChild<QLabel*>("identifiedIn")->isVisible(); }
    QWidget* named(const char* name) const {
        for (QWidget* widget : panel()->findChildren<QWidget*>())
            if (widget->accessibleName() == name)
                return widget;
        qFatal("The panel has no %s.", name);
    }

private slots:
    void anAnswerIsShownWholeWhereThereIsRoom() {
        launch({"lib:pulsar"});
        window_->resize(1200, 1200);
        press("F6");
        const auto* dock = window_->findChild<QWidget*>("identifyDock");
        QTRY_COMPARE(dock->findChild<QLabel*>("headline")->text(), "Pulsar");
        const auto* page = dock->findChild<QScrollArea*>();
        QTRY_VERIFY(page->height() > 300 && page->height() < 600);
        QTRY_COMPARE(page->verticalScrollBar()->maximum(), 0);
    }

    void eachTabKeepsItsAnswerUntilItIsEdited() {
        launchWith({glider()});
        press("F6");
        QTRY_COMPARE(headline(), "Glider");
        QVERIFY(!namesItsTab());
        documents().add({{picture("ooo")}});
        QVERIFY(headline() == "Glider" && namesItsTab());
        press("F6");
        QTRY_COMPARE(headline(), "Blinker");
        press("Ctrl+Del");
        QTRY_COMPARE(headline(), "What is it?");
        press("Ctrl+PgUp");
        QVERIFY(headline() == "Glider" && !namesItsTab());
    }

    void anOscillatorIsDrawnCopiedAndSteppedBy() {
        launchWith({picture("ooo")});
        press("F6");
        QTRY_COMPARE(headline(), "Blinker");
        QTRY_VERIFY(named("Rotor and stator")->isVisible());
        const QImage image = qobject_cast<QLabel*>(named("Rotor and stator"))->pixmap().toImage();
        std::map<QRgb, int> pixels;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                ++pixels[image.pixel(x, y)];
        const Theme& theme = workspace().settings().theme;
        QVERIFY(pixels[theme.live] > 0);
        QCOMPARE(pixels[theme.accent], 4 * pixels[theme.live]);

        clickWidget(named("Copy the apgcode"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "xp2_7");
        clickText("Step by This Period");
        press("Right");
        caughtUp();
        QCOMPARE(model().generation(), 2);
    }
};

LIFEBOAT_TEST(IdentifyingTest)

} // namespace lifeboat

#include "identifying_test.moc"
