#include "app/gui/window/window_driver.h"
#include "pattern/soup.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <csignal>

namespace lifeboat {

/// Kills the real program, which runs on a private X server and is worked by xdotool.
class CrashTest : public WindowDriver {
    Q_OBJECT

    QString xdotool(const QStringList& arguments) const {
        QProcess tool;
        tool.setProcessEnvironment(environment_);
        tool.start("xdotool", arguments);
        tool.waitForFinished();
        return tool.readAllStandardOutput().trimmed();
    }

    // Opens the file, clicks a cell, and waits for the recovery file.
    void editInRealProgram(QProcess& program, const QString& file) {
        program.setProcessEnvironment(environment_);
        program.start(LIFEBOAT_PROGRAM, {file, "--no-music"});
        const QStringList search{"search", "--onlyvisible", "--name", QFileInfo(file).fileName()};
        QTRY_VERIFY_WITH_TIMEOUT(!xdotool(search).isEmpty(), 60'000);
        const QString id = xdotool(search);
        xdotool(
            {"windowfocus", "--sync", id, "mousemove", "--window", id, "400", "330", "click", "1"});
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(RecoveryFile::folder()).entryList({"*.recovery"}).isEmpty(),
                                 60'000);
    }

    static void kill(QProcess& program) {
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
    }

    void expectRecovered(const Pattern& original) {
        launch();
        QTRY_VERIFY_WITH_TIMEOUT(editor().document.isRecovered(), 60'000);
        const Pattern& cells = model().pattern();
        QVERIFY(cells.without(original).population() + original.without(cells).population() == 1);
    }

    QProcess server_;
    QProcessEnvironment environment_;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty() ||
            QStandardPaths::findExecutable("xdotool").isEmpty())
            QSKIP("Xvfb and xdotool are needed.");
        server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp",
                               "-noreset"});
        QTRY_VERIFY_WITH_TIMEOUT(server_.canReadLine(), 60'000);
        environment_ = QProcessEnvironment::systemEnvironment();
        environment_.insert("DISPLAY", ':' + server_.readLine().trimmed());
        environment_.insert("QT_QPA_PLATFORM", "xcb");
    }
    void cleanupTestCase() {
        server_.terminate();
        server_.waitForFinished();
    }

    void workComesBackAfterAKill() {
        writeFile(path("killed.rle"), "bo$2bo$3o!");
        QProcess program;
        editInRealProgram(program, path("killed.rle"));
        QVERIFY(RecoveryFile::claimAbandoned().empty());
        kill(program);
        QCOMPARE(contentsOf(path("killed.rle")), "bo$2bo$3o!");
        expectRecovered(glider());
    }

    void aKillDuringASaveLeavesAWholeFile() {
        const Pattern soup = makeSoup({0, 0, 2048, 2048}, 0.5, 1);
        const QByteArray original = QByteArray::fromStdString(writePattern({soup}, {}));
        QVERIFY(QDir().mkpath(path("watched")));
        const QString file = path("watched/soup.rle");
        writeFile(file, original);
        QProcess program;
        editInRealProgram(program, file);

        // The kernel itself kills the program as it first changes any file in the folder, so the
        // save can never finish first.
        const int watch = inotify_init1(IN_CLOEXEC);
        const auto closer = qScopeGuard([&] { ::close(watch); });
        QVERIFY(inotify_add_watch(watch, QFile::encodeName(path("watched")).constData(),
                                  IN_MODIFY) >= 0);
        QCOMPARE(fcntl(watch, F_SETOWN, static_cast<pid_t>(program.processId())), 0);
        QCOMPARE(fcntl(watch, F_SETFL, O_ASYNC), 0);
        QCOMPARE(fcntl(watch, F_SETSIG, SIGKILL), 0);
        xdotool({"key", "ctrl+s"});
        QTRY_COMPARE_WITH_TIMEOUT(program.state(), QProcess::NotRunning, 60'000);
        QCOMPARE(program.exitStatus(), QProcess::CrashExit);
        QCOMPARE(program.exitCode(), SIGKILL);

        QVERIFY2(contentsOf(file) == original, "The file is not as it was.");
        expectRecovered(soup);
    }
};

LIFEBOAT_TEST(CrashTest)

} // namespace lifeboat

#include "crash_test.moc"
