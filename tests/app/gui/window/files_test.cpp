#include "app/gui/window/window_driver.h"
#include "common/recent_files.h"
#include "files/opener.h"

#include <QApplication>
#include <QComboBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QTabBar>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace lifeboat {

class FilesTest : public WindowDriver {
    Q_OBJECT

    static constexpr auto gliderText = "#N Glider\n#O Richard K. Guy\n#C It <b>moves</b>.\nx = 3, "
                                       "y = 3, rule = B3/S23\nbo$2bo$3o!\n";

    void launchWithFile() {
        writeFile(path("g.rle"), gliderText);
        launch({path("g.rle")});
        QTRY_COMPARE(editor().document.title(), "g.rle");
        QCoreApplication::processEvents();
    }
    PatternFile onDisk(const QString& name) const {
        return readPattern(contentsOf(path(name)).toStdString());
    }
    static QStringList recoveryFiles(const QString& suffix = "recovery") {
        return QDir(RecoveryFile::folder()).entryList({"*." + suffix});
    }

private slots:
    void aDrawingIsSavedAndReopened() {
        launchWith({});
        drag({{-1, 2}, {1, 2}});
        press("Ctrl+S");
        chooseFile(path("three"));
        QTRY_VERIFY(!editor().document.isModified());
        press("Ctrl+W");
        QVERIFY(caughtUp().empty());
        press("Ctrl+O");
        chooseFile(path("three.rle"));
        QTRY_COMPARE(model().pattern(), picture("ooo", {-1, 2}));
        QVERIFY(!model().isRunning() && documents().editors().size() == 1);

        launch();
        auto* recent = window_->findChild<QMenu*>("recentFiles");
        recent->popup({});
        QTest::mouseClick(recent, Qt::LeftButton, {},
                          recent->actionGeometry(recent->actions().first()).center());
        QTRY_COMPARE(editor().document.title(), "three.rle");
    }

    void savingStartsInTheLastFolderThatCanBeWritten() {
        const auto offered = [&] {
            press("Ctrl+S");
            const auto* chooser = qobject_cast<QFileDialog*>(dialog());
            const QString folder = chooser ? chooser->directory().path() : QString();
            press("Esc");
            return folder;
        };
        QVERIFY(QDir().mkpath(path("last")));
        noteRecentFile(path("last/g.rle"));
        launchWith({glider()});
        QCOMPARE(offered(), path("last"));
        if (geteuid() != 0) { // Root may write anywhere.
            QVERIFY(QFile::setPermissions(path("last"), QFile::ReadOwner | QFile::ExeOwner));
            QCOMPARE(offered(), QDir::homePath());
        }
        QVERIFY(QDir().rmdir(path("last")));
        QCOMPARE(offered(), QDir::homePath());
    }

    void aPatternWithNoFileComesBackOnce_data() {
        QTest::addColumn<QString>("argument");
        QTest::newRow("library") << "lib:glider";
        QTest::newRow("apgcode") << "xq4_153";
    }
    void aPatternWithNoFileComesBackOnce() {
        QFETCH(QString, argument);
        launch({argument});
        QTRY_VERIFY(model().pattern().population() == 5);
        QVERIFY(window_->close());
        launch();
        QTRY_VERIFY(model().pattern().population() == 5);
        QVERIFY(window_->close());
        launch({argument, "lib:acorn"});
        QTRY_VERIFY(model().pattern().population() == 7);
        QCOMPARE(documents().editors().size(), 2);

        // Once edited, a tab no longer stands for the pattern.
        documents().cycle(-1);
        editor().clear();
        window_->findChild<Opener*>()->open({argument});
        QTRY_COMPARE(documents().editors().size(), 3);
    }

    void metadataSurvivesSavingAndIsEdited() {
        launchWithFile();
        press("Ctrl+I");
        QVERIFY(dialog());
        type("Flier");
        press("Return");
        QVERIFY(window_->isWindowModified());
        press("Ctrl+S");
        QTRY_VERIFY(!editor().document.isModified());
        QVERIFY(onDisk("g.rle").metadata ==
                (Metadata{"Flier", "Richard K. Guy", {"It <b>moves</b>."}}));
    }

    void saveAsKeepsTheDotsOfAName() {
        writeFile(path("p46.5.rle"), gliderText);
        launch({path("p46.5.rle")});
        QTRY_COMPARE(editor().document.title(), "p46.5.rle");
        press("Ctrl+Shift+S");
        QWidget* chooser = dialog();
        QVERIFY(chooser);
        QTest::keyClick(chooser->findChild<QComboBox*>("fileTypeCombo"), Qt::Key_M);
        QTest::keyClick(chooser->findChild<QWidget*>("fileNameEdit"), Qt::Key_Return);
        QTRY_COMPARE(editor().document.title(), "p46.5.mc");
    }

    void aFileOpenedThroughALinkIsSavedInPlaceOnceItsLossIsAgreed() {
        QVERIFY(QDir().mkpath(path("real/sub")) && QFile::link("real/sub", path("link")));
        writeFile(path("t.rle"), "3o!");
        writeFile(path("real/t.rle"), "x = 3, y = 9\n3o");
        launch({path("link/../t.rle")});
        QVERIFY(answer("OK").contains("cut short"));
        press("Ctrl+S");
        QVERIFY(answer("Replace").contains("holds more than this pattern"));
        QTRY_VERIFY(onDisk("real/t.rle").readWhole);
        QCOMPARE(contentsOf(path("t.rle")), "3o!");
    }

    void saveWarnsOfWhatGollyCannotOpen() {
        launchWith({glider(), Rule::parse("B03/S23")});
        press("Ctrl+S");
        chooseFile(path("b0.mc"));
        QVERIFY(answer("Save Anyway").contains("Golly cannot open"));
        QTRY_VERIFY(QFile::exists(path("b0.mc")));
    }

    void aDroppedFileOpensFitted() {
        launch();
        writeFile(path("far.lif"), "#Life 1.06\n9000 9000\n9500 9001\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path("far.lif"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window_->windowHandle(), &enter);
        QApplication::sendEvent(window_->windowHandle(), &drop);
        QTRY_COMPARE(editor().document.title(), "far.lif");
        QTRY_VERIFY(view().navigator.camera().visibleCells().contains(model().pattern().bounds()));
    }

    void aFailedOpenSaysWhyAndChangesNothing() {
        launchWithFile();
        writeFile(path("<i>bad.rle"), "x = 1, y = 1, rule = B39/S23\no!");
        press("Ctrl+O");
        chooseFile(path("<i>bad.rle"));
        QVERIFY(answer("OK").contains("&lt;i&gt;bad.rle:1: "));
        QVERIFY(caughtUp() == glider() && documents().editors().size() == 1);
    }

    void closingWithUnsavedEditsAsks() {
        launchWithFile();
        click({0, 0});
        press("Q");
        QVERIFY(answer("Cancel").contains("g.rle"));
        QVERIFY(window_->isVisible());
        press("Right Right Right");
        caughtUp();
        press("Q");
        answer("Save");
        QTRY_VERIFY(!window_->isVisible());
        QCOMPARE(onDisk("g.rle").snapshot.pattern, glider().with({0, 0}, 1));
        QVERIFY(recoveryFiles().isEmpty());

        launchWithFile();
        click({0, 0});
        QTRY_COMPARE(recoveryFiles().size(), 1);
        press("Q");
        answer("Discard");
        QTRY_VERIFY(!window_->isVisible());
        QVERIFY(contentsOf(path("g.rle")) == gliderText && recoveryFiles().isEmpty());
    }

    void quittingCanDiscardEveryTabAtOnce() {
        launchWith({});
        click({0, 0});
        press("Ctrl+T");
        click({0, 0});
        QCOMPARE(workspace().findChild<QTabBar*>()->tabText(1), "Untitled 2 •");
        QVERIFY(window_->windowTitle().startsWith("Untitled 2"));
        QTRY_COMPARE(recoveryFiles().size(), 2);
        press("Q");
        answer("Discard All (2)");
        QTRY_VERIFY(!window_->isVisible());
        QVERIFY(recoveryFiles().isEmpty());
    }

    void saveAsksBeforeAnythingIsLost() {
        launchWithFile();
        press("Right");
        caughtUp();
        press("Ctrl+S");
        QVERIFY(answer("Cancel").contains("Which one"));
        click({-2, 0});
        press("Ctrl+S");
        QVERIFY(answer("Cancel").contains("starting pattern"));
        QCOMPARE(contentsOf(path("g.rle")), gliderText);

        writeFile(path("g.rle"), "3o!");
        press("Ctrl+S");
        QVERIFY(answer("Replace").contains("changed on disk"));
        QTRY_COMPARE(onDisk("g.rle").snapshot.generation, 1);

        QTRY_VERIFY(!editor().document.saving().isRunning());
        press("Ctrl+Shift+S");
        chooseFile(path("g.cells"));
        QVERIFY(answer("Cancel").contains("generation"));
        QVERIFY(!QFile::exists(path("g.cells")));
    }

    void aFailedSaveLeavesTheOldFileWhole_data() {
        QTest::addColumn<bool>("noSpace");
        QTest::newRow("no space") << true;
        QTest::newRow("no permission") << false;
    }
    void aFailedSaveLeavesTheOldFileWhole() {
        QFETCH(bool, noSpace);
        launchWithFile();
        click({0, 0});
        QTRY_COMPARE(recoveryFiles().size(), 1);
        {
            // Root may write anywhere, so it stands down for the moment.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{noSpace ? 20 : usual.rlim_cur, usual.rlim_max};
            const uid_t user = geteuid();
            const auto folderRights = QFile::permissions(path(""));
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const bool denied =
                noSpace || (QFile::setPermissions(path(""), QFile::Permissions(0x5555)) &&
                            (user != 0 || seteuid(65534) == 0));
            press("Ctrl+S");
            const bool told = dialog() != nullptr;
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(seteuid(user) == 0 && QFile::setPermissions(path(""), folderRights) && denied &&
                    told);
        }
        const QString said = answer("OK");
        QVERIFY2(said.contains(noSpace ? "File too large" : "Permission denied"), qPrintable(said));
        QCOMPARE(contentsOf(path("g.rle")), gliderText);
        QVERIFY(editor().document.isModified());
        launch();
        QTRY_COMPARE(model().pattern(), glider().with({0, 0}, 1));
    }

    void twoCopiesNeverTakeEachOthersWork() {
        launchWith({{}, Rule::parse("345/2/4"), Topology::torus(30, 20), 77});
        click({3, 3});
        const Snapshot work = model().snapshot();
        QTRY_COMPARE(recoveryFiles().size(), 1);
        QVERIFY(RecoveryFile::claimAbandoned().empty());
        launch();
        QTRY_VERIFY(model().snapshot() == work);
        QCOMPARE(workspace().findChild<QTabBar*>()->tabText(0), "Untitled (recovered)");
        QVERIFY(RecoveryFile::claimAbandoned().empty() && !QApplication::activeModalWidget());
    }

    void aDrawingIsKeptWhenALaterEditIsUndone() {
        launchWith({});
        drag({{0, 0}, {1, 0}});
        press("Right Right");
        QVERIFY(caughtUp().empty());
        click({5, 5});
        press("Ctrl+Z");
        QVERIFY(caughtUp().empty());
        press("Ctrl+W");
        answer("Save");
        chooseFile(path("pair.rle"));
        QTRY_VERIFY(QFile::exists(path("pair.rle")));
        QCOMPARE(onDisk("pair.rle").snapshot.pattern, picture("oo"));
    }

    void aDamagedRecoveryFileIsSetAside() {
        launchWith({});
        click({3, 3});
        QTRY_COMPARE(recoveryFiles().size(), 1);
        window_.reset();
        const QString file = RecoveryFile::folder() + '/' + recoveryFiles().first();
        const QByteArray damaged = contentsOf(file).chopped(5);
        writeFile(file, damaged);
        writeFile(RecoveryFile::folder() + "/later.recovery", "Lifeboat recovery 3\n");
        launch();
        QVERIFY(answer("OK").contains("damaged"));
        QCOMPARE(contentsOf(file + ".damaged"), damaged);
        QCOMPARE(recoveryFiles(), QStringList{"later.recovery"});
    }

    void aVersionOneRecoveryFileOpens() {
        QDir().mkpath(RecoveryFile::folder());
        writeFile(RecoveryFile::folder() + "/old.recovery",
                  "Lifeboat recovery "
                  "1\n{\"generation\":0,\"modified\":5,\"path\":\"/gone/old.rle\",\"size\":9}\n" +
                      QByteArray::fromBase64("H4sIAAAAAAAAA4v2NYrlUg5ScDI20w82MuZSdlcwNOLS"
                                             "01LRA2ItLS0VLhMFAzA05AIAcgtV7ywAAAA="));
        launch();
        QTRY_COMPARE(editor().document.title(), "old.rle");
        QVERIFY(model().snapshot() == (Snapshot{glider({0, 1}), Rule::parse("B36/S23"), {}, 12}));
    }

    void realFilesOpenRunSaveAndReopenUnchanged() {
        const QString archive = SHARED_FOLDER "/corpus/community.tar.xz";
        if (!QFile::exists(archive))
            QSKIP("The corpus is not beside this checkout.");
        QCOMPARE(QProcess::execute("tar", {"xf", archive, "-C", path("")}), 0);
        QStringList files;
        for (QDirIterator each(path(""), {"*.rle", "*.cells"}, QDir::Files,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            files << each.next();
        files.sort();
        launch();
        const auto opens = [&](const QString& file) {
            window_->findChild<Opener*>()->open({file});
            while (editor().document.origin().path != file && !QApplication::activeModalWidget())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            return !QApplication::activeModalWidget();
        };
        const auto waitUntil = [](const auto& done) {
            while (!done())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        };
        const qsizetype stride = qEnvironmentVariableIsSet("LIFEBOAT_LONG_TESTS") ? 1 : 100;
        for (qsizetype i = 0; i < files.size(); i += stride) {
            if (!opens(files[i])) {
                qInfo().noquote() << answer("OK");
                QVERIFY2(false, qPrintable(files[i]));
            }
            const PatternFile before{model().snapshot(), editor().document.metadata()};
            press("Right Right Ctrl+R");
            waitUntil([&] { return model().isCaughtUp(); });
            QCOMPARE(model().frame().furthest, before.snapshot.generation + 2);
            QFile::remove(files[i]);
            press("Ctrl+S");
            QVERIFY2(!QApplication::activeModalWidget(), qPrintable(files[i]));
            waitUntil([&] { return !editor().document.saving().isRunning(); });
            press("Ctrl+W");
            QVERIFY(opens(files[i]));
            QVERIFY2(model().snapshot() == before.snapshot &&
                         editor().document.metadata() == before.metadata,
                     qPrintable(files[i]));
            press("Ctrl+W");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }
};

LIFEBOAT_TEST(FilesTest)

} // namespace lifeboat

#include "files_test.moc"
