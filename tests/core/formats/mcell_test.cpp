#include "engines/engine.h"
#include "formats/pattern_file.h"
#include "pattern/soup.h"
#include "support/test_support.h"

namespace lifeboat {

/// MCell's families of rules, run beside our own.
class MCellTest : public QObject {
    Q_OBJECT

private slots:
    // The rules and their meanings are from MCell's lexicon.
    void mcellFamiliesAreTranslated_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("same");
        const auto row = [](const char* game, const QByteArray& rule, const char* same) {
            QTest::addRow("%s as %s", game, same)
                << "#GAME " + (game + ("\n#RULE " + rule)) << same;
        };
        row("Larger than Life", "R5,C0,M1,S34..58,B34..45,NM", "Bosco's Rule");
        row("Vote for Life", "46789", "B4678/S35678");
        row("Weighted Life", "NW1,NN1,NE0,WW1,ME0,EE1,SW0,SS1,SE1,HI4,RS1,RS6,RB2,RB3,RB4",
            "16/234/4H");
        row("General binary",
            "C0,NM,Sa6ba3bab3a3bab3ab7a3bab3ab7ab15a3bab3ab7ab15ab31a3bab3ab7\n#RULE ab15ab31ab63a,"
            "B5ab3abb6abbab12abbab3ab24abbab3ab7ab49abab3ab7ab15ab95a",
            "Just Friends");
        row("Neumann binary", "201101001100101101001011001101001", "B13/S024V");
        row("Rules table", "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1", "Life");
        row("Rules table", "1,0,0,0,0,1,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2", "Brian's Brain");
        row("Rules table", "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2",
            "LifeHistory");
    }
    void mcellFamiliesAreTranslated() {
        QFETCH(QByteArray, lines);
        QFETCH(QString, same);
        const Rule rule =
            readPattern(("#MCell 4.20\n" + lines + "\n#L A").toStdString()).snapshot.rule;
        const Pattern soup = makeSoup({0, 0, 24, 24}, 0.45, 1);
        QCOMPARE(advanced({soup, rule}, 5).pattern,
                 advanced({soup, Rule::parse(same.toStdString())}, 5).pattern);
    }

    void mcellTableOfThreeStatesKeepsItsDirections() {
        // Each cell takes the state of the one to its east, the third of five places.
        std::string text = "#MCell 4.20\n#L ABA$B\n#GAME Neumann binary\n#RULE 3";
        for (int i = 0; i < 243; ++i)
            text += std::to_string(i / 9 % 3);
        const PatternFile file = readPattern(text);
        QCOMPARE(advanced(file.snapshot, 3).pattern, picture("121/2", {-3, 0}));
        QVERIFY(readPattern(writePattern(file.snapshot, file.metadata)).snapshot == file.snapshot);
    }
};

LIFEBOAT_TEST(MCellTest)

} // namespace lifeboat

#include "mcell_test.moc"
