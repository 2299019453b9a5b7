#include "window/shutdown.h"

#include "panels/discover/soup_page.h"
#include "window/main_window.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QPointer>
#include <QSessionManager>
#include <QSettings>
#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace lifeboat {
namespace {

constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT};
std::array<int, 2> signalPipe{-1, -1};

void passSignalOn(int number) {
    const auto byte = static_cast<char>(number);
    std::ignore = write(signalPipe[1], &byte, 1);
}

void endBySignal(MainWindow& window, int number) {
    window.workspace().view().release();
    window.remember();
    for (SoupPage* page : window.findChildren<SoupPage*>())
        page->hunt().stop();
    window.setEnabled(false);
    window.workspace().documents().protectAll([number] {
        QSettings().sync();
        // The work is safe, so another signal need not wait for a save that is stuck.
        for (const int ending : endingSignals)
            std::signal(ending, SIG_DFL);
        waitForDetached({});
        std::raise(number);
    });
}

void watchSignals(MainWindow& window) {
    if (pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &window);
    QObject::connect(notifier, &QSocketNotifier::activated, &window, [&window, notifier] {
        char number = 0;
        if (read(signalPipe[0], &number, 1) != 1)
            return;
        notifier->setEnabled(false);
        // A click made just before the signal may still be on its way from the display.
        constexpr std::chrono::milliseconds inputLag(100);
        QTimer::singleShot(inputLag, &window, [&window, number] { endBySignal(window, number); });
    });
    for (const int number : endingSignals)
        if (std::signal(number, passSignalOn) == SIG_IGN)
            std::signal(number, SIG_IGN); // As under nohup.
}

} // namespace

void protectAndWait(OpenDocuments& documents) {
    QEventLoop loop;
    // Queued, as the answer may come before the loop runs.
    documents.protectAll([waiting = QPointer(&loop)] {
        if (waiting)
            QMetaObject::invokeMethod(waiting, &QEventLoop::quit, Qt::QueuedConnection);
    });
    QTimer::singleShot(std::chrono::minutes(1), &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

void keepWorkAtShutdown(MainWindow& window) {
    watchSignals(window);
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &window,
                     [&window](QSessionManager& session) {
                         if (window.prepareForLogout())
                             return;
                         if (session.allowsInteraction()) {
                             session.cancel();
                             window.close();
                         } else { // The session may end the program as soon as this returns.
                             protectAndWait(window.workspace().documents());
                         }
                     });
}

} // namespace lifeboat
