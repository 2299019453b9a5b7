#include "common/icons.h"
#include "window/main_window.h"
#include "window/shutdown.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <span>

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("lifeboat");
    QCoreApplication::setApplicationName("lifeboat");
    QCoreApplication::setApplicationVersion(LIFEBOAT_VERSION);
    QSettings::setDefaultFormat(QSettings::IniFormat);
#ifdef SIGXFSZ
    // A file size limit then gives a failed write, which is reported, in place of a crash.
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "An editor for Conway's Game of Life.\n\n"
        "Examples:\n  lifeboat\n  lifeboat gun.rle lib:acorn --no-music");
    parser.addOptions({{{"h", "help"}, "Show this help."},
                       {"version", "Show the version."},
                       {"no-music", "Start without music."}});
    parser.addPositionalArgument(
        "PATTERN", "A file, lib:NAME, an apgcode, or - for standard input.", "[PATTERN...]");
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions); // Qt's are such.
    // Help must work without a display, so it is looked for before there is a QApplication.
    parser.parse(QStringList(argv, argv + argc));
    if (parser.isSet("help") || parser.isSet("version")) {
        const QCoreApplication console(argc, argv);
        if (parser.isSet("help"))
            parser.showHelp();
        parser.showVersion();
    }

    const QApplication application(argc, argv);
    // Latin-1 keeps every byte, and a file's name need not be UTF-8.
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLatin1(argument);
    if (!parser.parse(arguments)) {
        std::fprintf(stderr, "lifeboat: %s\n", parser.errorText().toLatin1().constData());
        return 2;
    }
    QByteArrayList patterns;
    for (const QString& pattern : parser.positionalArguments())
        patterns << pattern.toLatin1();
    QApplication::setDesktopFileName("org.lifeboat.Lifeboat");
    QApplication::setWindowIcon(lifeboat::icon("lifeboat"));

    int status = 0;
    {
        lifeboat::MainWindow window;
        window.start(patterns, !parser.isSet("no-music"));
        lifeboat::keepWorkAtShutdown(window);
        window.show();
        status = QApplication::exec();
    }
    // Files being written are finished. The rest is cancelled by now, but may be slow to notice.
    if (!lifeboat::waitForDetached(std::chrono::seconds(1))) {
        QSettings().sync();
        std::_Exit(status);
    }
    return status;
}
