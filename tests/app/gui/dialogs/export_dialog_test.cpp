#include "app/gui/dialogs/dialog_driver.h"
#include "common/activity_indicator.h"
#include "common/file_naming.h"
#include "common/pattern_mime.h"
#include "dialogs/export/export_dialog.h"
#include "dialogs/export/picture_clipboard.h"
#include "dialogs/export/picture_preview.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QImageReader>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>

namespace lifeboat {

class ExportDialogTest : public QObject {
    Q_OBJECT

    const Pattern glider_ = picture(".o./..o/ooo");
    const Pattern both_ = glider_.overlaid(picture("oo/oo", {-20, 0}));
    QTemporaryDir folder_;

    ExportSource source() const {
        return {{both_},          {"Two things"}, Pattern::filled({-1, -1, 6, 6}),
                {-22, -2, 10, 8}, Theme::make(),  folder_.filePath("two.rle.gz")};
    }

    static Pattern clipboardCells() {
        return readPattern(
                   QGuiApplication::clipboard()->mimeData()->data("image/png").toStdString())
            .snapshot.pattern;
    }

    static void saveAsSuggested(const DialogDriver& user) {
        user.click("accept");
        user.press("fileNameEdit", Qt::Key_Return);
    }

private slots:
    void init() { QSettings().clear(); }

    void savesTheSelectionAsAPlayingGif() {
        ExportDialog dialog(source());
        const DialogDriver user(dialog);
        QVERIFY(user.fitsSmallScreen());
        user.press("Format", Qt::Key_End);
        user.type("Cell size", "10");
        QTRY_COMPARE(user.message().section(". ", 1), "4 frames that loop seamlessly.");
        const auto* preview = user.find<PicturePreview>("Preview");
        QTRY_COMPARE(preview->image().width(), user.message().section(' ', 0, 0).toInt());
        const QImage shown = preview->image();
        QTRY_VERIFY(preview->image() != shown);

        saveAsSuggested(user);
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.savedPath(), folder_.filePath("two.gif"));
        QImageReader saved(dialog.savedPath());
        QCOMPARE(saved.imageCount(), 4);
        QCOMPARE(saved.size(), shown.size());
    }

    void copiesTheView() {
        ExportDialog dialog(source());
        const DialogDriver user(dialog);
        user.press("Show", Qt::Key_End);
        user.press("Colours", Qt::Key_End);
        user.click("gridLines");
        QTRY_VERIFY(user.message().startsWith("160 × 128"));
        user.click("copy");
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(clipboardCells(), both_.without(glider_));
        const QImage image = QGuiApplication::clipboard()->image();
        QCOMPARE(image.pixelColor(31, 31), Qt::white);
        QCOMPARE(image.pixelColor(32, 32), Qt::black);
    }

    void startsAtASizeThatWorksAndRefusesALargerOne() {
        ExportDialog dialog(ExportSource{{glider_.with({60'000, 0}, 1)}});
        const DialogDriver user(dialog);
        QTRY_VERIFY(user.canAccept());
        user.type("Cell size", "2");
        QVERIFY2(user.message().endsWith("a cell size of 1/4 would work."),
                 qPrintable(user.message()));
        QVERIFY(!user.canAccept() && !user.find("copy")->isEnabled());
        user.type("Cell size", "1/4");
        QVERIFY(user.canAccept());
    }

    void aSecondExportStartsInTheFolderOfTheFirst() {
        ExportSource named = source();
        for (const QString& name : {folder_.filePath("first"), QString("second")}) {
            named.suggestedName = name;
            ExportDialog dialog(named);
            const DialogDriver user(dialog);
            QTRY_VERIFY(user.canAccept());
            saveAsSuggested(user);
            QTRY_VERIFY(dialog.savedPath().startsWith(folder_.path()));
        }
    }

    void failedSaveSaysWhyAndCancelledOneWritesNothing() {
        ExportSource large = source();
        large.suggestedName = folder_.filePath("long");
        ExportDialog dialog(large);
        const DialogDriver user(dialog);
        QTRY_VERIFY(user.canAccept());
        user.click("accept");
        auto* chooser = dialog.findChild<QFileDialog*>();
        emit chooser->fileSelected(folder_.filePath("missing/a.png"));
        delete chooser;
        QTRY_VERIFY(user.message().contains("No such file"));
        QVERIFY(dialog.isVisible() && user.canAccept());

        user.press("Format", Qt::Key_End);
        user.type("Frames", "4000");
        user.type("Cell size", "80");
        QTRY_VERIFY(user.canAccept());
        saveAsSuggested(user);
        QVERIFY(!user.canAccept());
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QTRY_VERIFY(dialog.isVisible() && user.canAccept());
        QVERIFY(waitForDetached(std::chrono::minutes(1)));
        QVERIFY(!QFile::exists(folder_.filePath("long.gif")));
    }

    void aTypedNameGetsThePicturesExtension() {
        for (const QString typed : {"gun.jpg", "gun v1.2", "gun.gif"}) {
            ExportDialog dialog(source());
            const DialogDriver user(dialog);
            QTRY_VERIFY(user.canAccept());
            user.click("accept");
            user.type("fileNameEdit", typed);
            user.press("fileNameEdit", Qt::Key_Return);
            if (typed == "gun.gif")
                QTRY_VERIFY(user.message().startsWith("Nothing was saved"));
            else
                QTRY_COMPARE(dialog.savedPath(), folder_.filePath(typed + ".png"));
        }
    }

    void choosingAnotherTypeKeepsTheDotsOfAName() {
        QFileDialog dialog(nullptr, {}, folder_.path(), "*.rle;;*.mc.gz;;*.mc");
        dialog.setOption(QFileDialog::DontUseNativeDialog);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        keepNameAcrossTypes(dialog, [&] { return dialog.selectedNameFilter().mid(1); });
        const DialogDriver user(dialog);
        user.type("fileNameEdit", "p46.5");
        for (const char* expected : {"p46.5.mc.gz", "p46.5.mc"}) {
            user.press("fileTypeCombo", Qt::Key_Down);
            QCOMPARE(user.find<QLineEdit>("fileNameEdit")->text(), expected);
        }
    }

    void stoppingThePlanSaysSo() {
        ExportDialog dialog(source());
        // No event has been handled yet, so the plan cannot have reported back.
        QVERIFY(dialog.findChild<ActivityIndicator*>()->cancel());
        const DialogDriver user(dialog);
        QVERIFY2(user.message().startsWith("Stopped."), qPrintable(user.message()));
        QVERIFY(!user.canAccept());
    }

    void aCopyOfAnyFormatOrSizeHasItsCellsAndABitmap() {
        BackgroundJob job;
        for (const auto& [style, side] : {std::pair(PictureStyle{PictureFormat::Gif, {2}}, 14),
                                          {PictureStyle{PictureFormat::Svg, {2}}, 14},
                                          {PictureStyle{PictureFormat::Png, {900}}, 5656}}) {
            bool copied = false;
            copyPicture(planStill({glider_}), style, {}, job, [&] { copied = true; });
            QTRY_VERIFY_WITH_TIMEOUT(copied, 120'000);
            const QMimeData& data = *QGuiApplication::clipboard()->mimeData();
            QCOMPARE(readPattern(patternBytesIn(data).toStdString()).snapshot.pattern, glider_);
            QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(side, side));
        }
    }

    void copyAsImageTakesTheSelection() {
        BackgroundJob job;
        bool copied = false;
        copyAsImage(source(), job, [&] { copied = true; });
        QTRY_VERIFY(copied);
        QCOMPARE(clipboardCells(), glider_);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(7, 7) * 16);
    }
};

LIFEBOAT_TEST(ExportDialogTest)

} // namespace lifeboat

#include "export_dialog_test.moc"
