// Runs every test class of a program, or one: `test_pattern [Class [Qt Test arguments]]`.

#include "base/detached.h"
#include "support/test_support.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace {

std::vector<lifeboat::TestFactory>& factories() {
    static std::vector<lifeboat::TestFactory> all;
    return all;
}

} // namespace

bool lifeboat::registerTest(TestFactory factory) {
    factories().push_back(factory);
    return true;
}

int main(int argc, char** argv) {
    // Tests need no display, and never touch the user's settings or recovery files.
    const QTemporaryDir home;
    for (const char* name :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("lifeboat");
    QApplication::setApplicationName("lifeboat");
    QSettings::setDefaultFormat(QSettings::IniFormat);

    QStringList arguments = QApplication::arguments();
    const QString only =
        arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : "";
    int ran = 0;
    int failures = 0;
    for (const lifeboat::TestFactory make : factories()) {
        const auto test = make();
        if (only.isEmpty() || QString(test->metaObject()->className()).endsWith(only)) {
            failures += QTest::qExec(test.get(), arguments);
            ++ran;
        }
    }
    if (!lifeboat::waitForDetached(std::chrono::minutes(1)))
        qFatal("Work that a test started has not ended.");
    if (ran == 0)
        qWarning("No test class matches.");
    return ran > 0 && failures == 0 ? 0 : 1;
}
