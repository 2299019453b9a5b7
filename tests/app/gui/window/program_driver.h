#pragma once

#include "app/gui/window/window_driver.h"

#include <QProcess>
#include <QStandardPaths>

namespace lifeboat {

/// A base for tests of the real program, which runs on a private X server and is worked by xdotool.
class ProgramDriver : public WindowDriver {
    Q_OBJECT

protected:
    QString xdotool(const QStringList& arguments) const {
        QProcess tool;
        tool.setProcessEnvironment(environment_);
        tool.start("xdotool", arguments);
        tool.waitForFinished();
        return tool.readAllStandardOutput().trimmed();
    }

    /// The id of the window on show whose title matches; empty if there is none.
    QString windowNamed(const QString& pattern) const {
        return xdotool({"search", "--onlyvisible", "--name", pattern});
    }

    /// Waits for the window, and gives it the keyboard, as no window manager does here.
    void focusWindow(const QString& pattern) const {
        QTRY_VERIFY2_WITH_TIMEOUT(!windowNamed(pattern).isEmpty(), qPrintable(pattern), 60'000);
        xdotool({"windowfocus", "--sync", windowNamed(pattern)});
    }

    void startProgram(QProcess& program, const QString& file) const {
        program.setProcessEnvironment(environment_);
        program.start(LIFEBOAT_PROGRAM, {file, "--no-music"});
        focusWindow(QFileInfo(file).fileName());
    }

    void clickProgram(const QString& file, int x, int y) const {
        xdotool({"mousemove", "--window", windowNamed(QFileInfo(file).fileName()),
                 QString::number(x), QString::number(y), "click", "1"});
    }

protected slots:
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

private:
    QProcess server_;
    QProcessEnvironment environment_;
};

} // namespace lifeboat
