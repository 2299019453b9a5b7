#include "app/cli/run_cli.h"
#include "support/test_support.h"

#include <QTemporaryDir>

namespace lifeboat {

class ScriptCommandTest : public QObject {
    Q_OBJECT

    QString scriptOf(const QByteArray& code) const {
        QFile file(folder_.filePath("a.lua"));
        if (file.open(QIODevice::WriteOnly))
            file.write("local g = golly() " + code);
        return file.fileName();
    }

    QTemporaryDir folder_;

private slots:
    void jsonIsWhatRunGives() {
        const CliResult result = runCli(
            {"script", scriptOf("g.run(8) g.show('a\\27b') print(1)"), "lib:glider", "--json"});
        QCOMPARE(result.out, runCli({"run", "lib:glider", "-g", "8", "--json"}).out);
        QCOMPARE(result.err, "a\\u001bb\n1\n");
    }

    // A library with no name is the program itself, where a C module looks for Lua's functions.
    void luaIsOpenToCModules() {
        const QString script = scriptOf("print(type(package.loadlib('', 'lua_gettop')))");
        QCOMPARE(runCli({"script", script}).out, "function\n");
    }

    void takesAnswersAndASelection() {
        const QString out = folder_.filePath("out.rle");
        const QString script =
            scriptOf("g.randfill(100) print(g.getstring('', 'a'), g.getstring('', 'b'))");
        QCOMPARE(runCli({"script", script, "--select=-1,-1,3,2", "--answer", "x", "-o", out}).out,
                 "x\tb\n");
        QCOMPARE(runCli({"info", out, "--json"}).json()["population"], 6);
        QCOMPARE(runCli({"script", script, "--select", "1,2,3"}).status, 2);
    }

    void errorNamesItsLineAndWritesNothing() {
        const QString out = folder_.filePath("never.rle");
        const QString script = scriptOf("\ng.flip(0)");
        const CliResult result = runCli({"script", script, "-o", out});
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains(script.toUtf8() + ":2: flip: there is no selection"));
        QVERIFY(!QFile::exists(out));
        QCOMPARE(runCli({"script", folder_.filePath("absent.lua")}).status, 1);
    }
};

LIFEBOAT_TEST(ScriptCommandTest)

} // namespace lifeboat

#include "script_test.moc"
