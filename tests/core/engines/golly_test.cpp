#include "core/engines/random_worlds.h"
#include "formats/pattern_file.h"
#include "support/test_support.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <fstream>

namespace lifeboat {

/// Holds `auto` to an independent program, where that is installed.
class GollyTest : public QObject {
    Q_OBJECT

    // bgolly's RLE output drops the position.
    static Pattern atOrigin(const Pattern& pattern) {
        return pattern.translated(-pattern.bounds().topLeft());
    }

    static QString algorithmFor(const Rule& rule) {
        if (rule.toString() == "LifeHistory")
            return "RuleLoader";
        return rule.stateCount() > 2 ? "Generations" : "QuickLife";
    }

private slots:
    void randomRulesAgreeInEveryWorld() {
#ifdef __SANITIZE_THREAD__
        QSKIP(
            "The thread sanitizer takes QProcess's child for this process, and stops checking it");
#endif
        const QString bgolly = QStandardPaths::findExecutable("bgolly");
        const QString rules = "/usr/share/golly/Rules/";
        if (bgolly.isEmpty() || !QFile::exists(rules))
            QSKIP("Golly is not installed");
        const QTemporaryDir folder;
        const QString input = folder.filePath("in.rle");
        const QString output = folder.filePath("out.rle");
        RandomWorlds random(1);
        QStringList disagreements;
        for (int kind = 0; kind <= RandomWorlds::worldKinds; ++kind) {
            for (int family = 0; family < RandomWorlds::ruleKinds; ++family) {
                Snapshot start{{}, random.rule(family)};
                const Coord width = random.between(6, 24);
                if (kind < RandomWorlds::worldKinds)
                    start.topology = random.world(kind, width, random.between(6, 24));
                start.pattern = random.soup(start.topology.bounds().intersected({-12, -12, 24, 24}),
                                            start.rule);
                const Generation count = random.between(1, 20);
                std::ofstream(input.toStdString()) << writePattern(start, {});
                QFile::remove(output);

                QProcess process;
                process.start(bgolly,
                              {"-q", "-q", "-a", algorithmFor(start.rule), "-s", rules, "-i", "1",
                               "-m", QString::number(count), "-o", output, input});
                QVERIFY2(process.waitForFinished() && QFile::exists(output),
                         describe(start).c_str());
                const Pattern theirs = readPatternFile(output.toStdString()).snapshot.pattern;
                if (atOrigin(advanced(start, count).pattern) != atOrigin(theirs))
                    disagreements << QString::fromStdString(describe(start));
            }
        }
        QVERIFY2(disagreements.isEmpty(), qPrintable(disagreements.join('\n')));
    }
};

LIFEBOAT_TEST(GollyTest)

} // namespace lifeboat

#include "golly_test.moc"
