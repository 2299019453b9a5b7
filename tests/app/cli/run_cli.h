#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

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

} // namespace lifeboat
