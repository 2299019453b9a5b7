#include "app/cli/run_cli.h"
#include "support/test_support.h"

#include <QFile>
#include <QTemporaryDir>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>

namespace lifeboat {

/// The program as a job of its own, with a pseudo-terminal for all three of its streams.
class TerminalRun {
public:
    explicit TerminalRun(const QStringList& arguments, const QString& term = "xterm")
        : master_(posix_openpt(O_RDWR | O_NOCTTY)) {
        grantpt(master_);
        unlockpt(master_);
        process.setStandardInputFile(ptsname(master_));
        process.setStandardOutputFile(ptsname(master_));
        process.setStandardErrorFile(ptsname(master_));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TERM", term);
        process.setProcessEnvironment(environment);
        process.setChildProcessModifier([] {
            setpgid(0, 0);
            for (const int signal : {SIGHUP, SIGTSTP})
                std::signal(signal, SIG_DFL);
        });
        process.start(LIFEBOAT_CLI, arguments);
        process.waitForStarted();
    }
    ~TerminalRun() { close(master_); }

    bool type(char key) const { return write(master_, &key, 1) == 1; }
    void send(int signal) const { kill(static_cast<pid_t>(process.processId()), signal); }
    /// Waits for the text to appear.
    bool shows(const QByteArray& text) {
        for (pollfd waiting{master_, POLLIN, 0}; !screen.contains(text);) {
            char bytes[4096];
            const ssize_t size =
                poll(&waiting, 1, 60'000) > 0 ? read(master_, bytes, sizeof bytes) : 0;
            if (size <= 0)
                return false;
            screen.append(bytes, size);
        }
        return true;
    }
    bool echoes() const {
        termios settings{};
        return tcgetattr(master_, &settings) == 0 && (settings.c_lflag & ECHO) &&
               (settings.c_lflag & ICANON);
    }
    bool isStopped() const {
        siginfo_t change{};
        waitid(P_PID, static_cast<id_t>(process.processId()), &change,
               WSTOPPED | WNOHANG | WNOWAIT);
        return change.si_pid != 0;
    }

    QProcess process;
    QByteArray screen;

private:
    int master_;
};

class TerminalTest : public QObject {
    Q_OBJECT

    static inline const QByteArray hideCursor = "\x1b[?25l";
    static inline const QByteArray showCursor = "\x1b[?25h";
    QTemporaryDir folder_;

private slots:
    void terminalRedrawsInPlace() {
        TerminalRun terminal({"--size", "5x5", "xp2_7"});
        QVERIFY(terminal.shows("Generation 0  Population 3"));
        QVERIFY(terminal.type('n') && terminal.shows("Generation 1"));
        QVERIFY(terminal.screen.contains("\x1b[6A") && terminal.screen.contains(".###."));
        QVERIFY(terminal.type('q') && terminal.shows(showCursor));
        QCOMPARE(exitStatusOf(terminal.process), 0);
    }

    void longRunShowsProgressAndCanBeInterrupted() {
        const QString output = folder_.filePath("never.rle");
        TerminalRun terminal(
            {"run", "xq4_153", "-g", "1e15", "--engine", "cell-set", "-o", output});
        QVERIFY(terminal.shows("Running ["));
        terminal.send(SIGINT);
        QCOMPARE(exitStatusOf(terminal.process), 130);
        QVERIFY(!QFile::exists(output));
    }

    void signalLeavesTheTerminalAsItWas_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
    }
    void signalLeavesTheTerminalAsItWas() {
        QFETCH(int, signal);
        TerminalRun terminal({"xp2_7"});
        QVERIFY(terminal.shows("Generation 0") && terminal.screen.contains(hideCursor));
        QVERIFY(!terminal.echoes());
        terminal.send(signal);
        QVERIFY(terminal.shows(showCursor));
        QCOMPARE(exitStatusOf(terminal.process), signal == SIGINT ? 130 : -1);
        QCOMPARE(terminal.process.state(), QProcess::NotRunning);
        QVERIFY(terminal.echoes());
    }

    void stoppedGameGivesTheTerminalBackAndTakesItAgain() {
        TerminalRun terminal({"xp2_7"});
        QVERIFY(terminal.shows("Generation 0"));
        for (int generation = 0; generation < 2; ++generation) {
            terminal.send(SIGTSTP);
            QTRY_VERIFY_WITH_TIMEOUT(terminal.isStopped(), 60'000);
            QVERIFY(terminal.echoes() && terminal.shows(showCursor));
            terminal.screen.clear();
            terminal.send(SIGCONT);
            QVERIFY(terminal.shows("Generation " + QByteArray::number(generation)));
            QVERIFY(!terminal.echoes() && terminal.screen.contains(hideCursor));
            QVERIFY2(!terminal.screen.contains("\x1b[21A"), "It drew over the shell's lines.");
            QVERIFY(terminal.type('n') && terminal.shows("\x1b[21A"));
            QVERIFY(terminal.shows("Generation " + QByteArray::number(generation + 1)));
        }
        QVERIFY(terminal.type('q'));
        QCOMPARE(exitStatusOf(terminal.process), 0);
        QVERIFY(terminal.echoes());
    }

    void dumbTerminalGetsNoEscapes() {
        TerminalRun game({"--size", "5x5", "xp2_7"}, "dumb");
        QVERIFY(game.shows("Generation 0") && game.type('n') && game.shows("Generation 1"));
        QVERIFY(game.type('q'));
        QCOMPARE(exitStatusOf(game.process), 0);
        QVERIFY(!game.shows("\x1b"));

        TerminalRun run({"run", "xq4_153", "-g", "1e15", "--engine", "cell-set"}, "dumb");
        QVERIFY(run.shows("Running ["));
        run.send(SIGINT);
        QCOMPARE(exitStatusOf(run.process), 130);
        QVERIFY(!run.shows("\x1b"));
    }

    /// A write that nobody reads stands for any step that never asks whether to go on.
    void interruptNeedsNoHelpFromTheWork() {
        TerminalRun terminal({"--batch", "0", "--size", "2000x2000"}, "dumb");
        QVERIFY(terminal.shows("....."));
        terminal.send(SIGINT);
        QCOMPARE(exitStatusOf(terminal.process), 130);
    }
};

LIFEBOAT_TEST(TerminalTest)

} // namespace lifeboat

#include "terminal_test.moc"
