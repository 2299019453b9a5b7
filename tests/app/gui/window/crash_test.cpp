#include "app/gui/window/program_driver.h"
#include "pattern/soup.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <csignal>

namespace lifeboat {

/// Kills the real program.
class CrashTest : public ProgramDriver {
    Q_OBJECT

    // Opens the file, clicks a cell, and waits for the recovery file.
    void editInRealProgram(QProcess& program, const QString& file) {
        startProgram(program, file);
        clickProgram(file, 400, 330);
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

private slots:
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
