#include "base/error.h"
#include "core/formats/reading_samples.h"
#include "pattern/pattern_builder.h"

#include <random>

namespace lifeboat {

/// An RLE's runs of cells, short and long.
class RleRunsTest : public QObject, ReadingSamples {
    Q_OBJECT

private slots:
    void statesWithoutAHeaderKeepTheirFirstLine() {
        QCOMPARE(readPattern("#r /2/3\nABAB\nAB$BA!").snapshot.pattern,
                 readPattern("x = 6, y = 2, rule = /2/3\nABABAB$BA!").snapshot.pattern);
    }

    void runsCoverRowsAndStates() {
        QCOMPARE(read("x=3,y=14\n3o12$2o!").snapshot.pattern, picture("ooo////////////oo"));
        QCOMPARE(read("o4294967297bo!").snapshot.pattern.bounds(), Rect(0, 0, 4'294'967'299, 1));
        QCOMPARE(
            read("x=1,y=1\n" + QByteArray("9ob").repeated(900) + '!').snapshot.pattern.population(),
            8100U);
        const Pattern states = read("x=3,y=1,rule=/2/256\nXpA2yO!").snapshot.pattern;
        QVERIFY(states.at({0, 0}) == 24 && states.at({1, 0}) == 25 && states.at({3, 0}) == 255);
    }

    // Long enough for the quick decoders, with runs and line ends at every place in their blocks.
    void longRandomRunsGiveTheirCells() {
        std::mt19937 random(17);
        for (int round = 0; round < (underSanitizer ? 24 : 120); ++round) {
            const bool hasStates = round % 4 == 3;
            const std::string_view letters = hasStates        ? ".ABC"
                                             : round % 4 == 2 ? "bo.A"
                                             : round % 4 == 1 ? "bobobobobox"
                                                              : "bo";
            const unsigned longest = std::array{1, 3, 9, 12, 150}[round % 5];
            std::string text = hasStates ? "x=0,y=0,rule=/2/4\n" : "x=0,y=0\n";
            PatternBuilder expected;
            Point at;
            for (unsigned runs = random() % 3000; runs > 0; --runs) {
                const Coord length = 1 + random() % longest;
                const char letter = letters[random() % letters.size()];
                if (length > 1 || random() % 20 == 0)
                    text += std::to_string(length);
                if (random() % 200 == 0)
                    text += '\n';
                text += letter;
                if (letter != 'b' && letter != '.')
                    expected.addRun(at, length, hasStates ? letter - 'A' + 1 : 1);
                at.x += length;
                if (random() % 30 == 0)
                    text += std::array{"\n", "\r\n", " ", "\t"}[random() % 4];
                if (random() % 900 == 0) {
                    text += '$';
                    at = {0, at.y + 1};
                }
            }
            QCOMPARE(readPattern(text + '!').snapshot.pattern, expected.build());
        }
    }

    void aFaultAmongLongRunsNamesItsLine() {
        const QByteArray row = QByteArray("2bo3ob").repeated(11) + '\n';
        for (int column = 0; column < 66; column += 6) {
            for (const char* fault : {"0o", "2B", "3%"}) {
                const QByteArray spoilt = QByteArray(row).insert(column, fault);
                try {
                    read("x=0,y=0\n" + row.repeated(40) + spoilt + row.repeated(40) + "$o!");
                    QFAIL(fault);
                } catch (const Error& error) {
                    QCOMPARE(error.line(), 42);
                }
            }
        }
    }
};

LIFEBOAT_TEST(RleRunsTest)

} // namespace lifeboat

#include "rle_runs_test.moc"
