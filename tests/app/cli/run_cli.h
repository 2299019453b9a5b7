#pragma once

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <csignal>

namespace lifeboat {

/// What one run of the real lifeboat-cli left behind.
struct CliResult {
    int status = -1; ///< -1 if it crashed or did not end.
    QByteArray out;
    QByteArray err;

    /// The object on the first line of output.
    QJsonObject json() const {
        return QJsonDocument::fromJson(out.left(out.indexOf('\n'))).object();
    }
};

inline int exitStatusOf(QProcess& process) {
    process.waitForFinished(120'000);
    const bool ended =
        process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return ended ? process.exitCode() : -1;
}

inline CliResult finishCli(QProcess& process) {
    return {exitStatusOf(process), process.readAllStandardOutput(), process.readAllStandardError()};
}

inline CliResult runCli(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(LIFEBOAT_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    return finishCli(process);
}

/// Sends signals to a command that takes `--threads`. Its second thread shows that it is at work.
inline CliResult interruptCli(const QStringList& arguments, const QList<int>& sent) {
    QProcess process;
    process.start(LIFEBOAT_CLI, arguments + QStringList{"--threads", "2"});
    const auto hasTwoThreads = [&] {
        return QDir(QString("/proc/%1/task").arg(process.processId()))
                   .entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                   .size() >= 2;
    };
    if (!process.waitForStarted())
        return {};
    const auto id = static_cast<pid_t>(process.processId());
    if (!QTest::qWaitFor(hasTwoThreads, 60'000))
        return {};
    for (const int signal : sent)
        kill(id, signal);
    return finishCli(process);
}

} // namespace lifeboat
