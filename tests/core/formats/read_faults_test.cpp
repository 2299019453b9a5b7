#include "base/error.h"
#include "core/formats/reading_samples.h"

namespace lifeboat {

/// What a reader says of a file that it cannot take whole.
class ReadFaultsTest : public QObject, ReadingSamples {
    Q_OBJECT

private slots:
    void nothingIsDroppedInSilence() {
        QVERIFY(read("x=3,y=1,rule=MAPaIAAAA==\n3o!").snapshot.rule == Rule::parse("MAPaIAAAA"));
        QVERIFY(read("#r 345/2/4\n70A\n3B$2.A!").snapshot.pattern.population() == 74);
        for (const char* cutShort :
             {"x=3,y=3\nbo$2bo$", "!c\n.O.\n..O\nXXX", "#Life 1.06\n0 0\n2 0 # last"})
            QVERIFY2(!read(cutShort).warnings.empty(), cutShort);
    }

    void aReadSaysWhetherItWasWhole_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("whole");
        const auto row = [](const char* name, const QByteArray& bytes, bool whole) {
            QTest::newRow(name) << bytes << whole;
        };
        row("clean", "#CXRLE Pos=1,1 Gen=4\n#N A\n#r 23/3\n" + cleanRle, true);
        row("notes, which are kept", cleanRle + "A note", true);
        row("quoted and fenced", "```\n> x=1,y=1\n> o!\n```\n", true);
        row("padded gzip", gzip(cleanRle) + QByteArray(9, 0), true);
        row("one apgcode", "xs4_33\n\n", true);
        row("second RLE", cleanRle + cleanRle, false);
        row("second gzip", gzip(cleanRle) + gzip(cleanRle), false);
        row("bytes after a gzip", gzip(cleanRle) + "more", false);
        row("title", "GLIDER\n" + cleanRle, false);
        row("rule table", cleanRle + "@RULE Mine\n", false);
        row("more keys", "x=1,y=1,fps=8\no!", false);
        row("more extension keys", "#CXRLE Pos=1,1 Zoom=4\n" + cleanRle, false);
        row("words on a rule line", "#r is for rule\n" + cleanRle, false);
        row("cut short", "x=3,y=3\nbo$2b", false);
        row("outside the world", "x=9,y=1,rule=B3/S23:P6,6\n9o!", false);
        row("words after a picture", "!c\n.O\nOO\nThe end", false);
        row("timeline", timeline, false);
        row("list of apgcodes", "xs4_33\nxq4_153", false);
        row("MCell settings", "#MCell 4.20\n#SPEED 20\n#L A", false);
        row("picture", png(QByteArray("tEXtLifeboat RLE\0", 17) + cleanRle), false);
    }
    void aReadSaysWhetherItWasWhole() {
        QFETCH(QByteArray, bytes);
        QTEST(read(bytes).readWhole, "whole");
    }

    void doubtIsSaid_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* words, const QByteArray& bytes) {
            QTest::newRow(words) << bytes;
        };
        row("3 cells lie outside the world P6,6", "x=9,y=1,rule=B3/S23:P6,6\n9o!");
        row("only 2 of its 3 rows", "x=3,y=3\nbo$2b");
        row("f:3: another pattern starts here", cleanRle + cleanRle);
        row("counting starts at 1", "#CXRLE Gen=99999999999999999999999\n" + cleanRle);
        row("f:1: this is a list of 3 apgcodes", "xs4_33\nxp2_7\nxq4_153");
        row("list of 2 ships", "3, B2-a/S12, 1, 1, 6, o$o$bo!\n3, R2,C2,S,B2,5, 2, 0, 1, 3o!");
        row("is read as B2/S34H, but in LifeViewer it means B3o/S234-o6H",
            "x=1,y=1,rule=HexLife\no!");
        row("leaves others unused", "[M2]\n*$\n**$\n");
    }
    void doubtIsSaid() {
        QFETCH(QByteArray, bytes);
        const std::vector<std::string> warnings = read(bytes).warnings;
        QCOMPARE(warnings.size(), 1U);
        QVERIFY2(warnings[0].find(QTest::currentDataTag()) != std::string::npos,
                 warnings[0].c_str());
    }

    void refusalNamesLineAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& bytes, const char* message) {
            QTest::newRow(name) << bytes << message;
        };
        row("nothing", " \n", "f: it is empty");
        row("prose", "Bob bought a book.\nboo!\n***\n1 2\nOK!", "f: no pattern");
        row("web page", "<html><body>No such page</body></html>", "f: no pattern");
        row("comments only", "#N Glider\n#C gone", "f: no pattern");
        row("header only", "#N Glider\nx = 3, y = 3\n", "f:2: no cells follow");
        row("binary",
            QByteArray("\x7f"
                       "ELF\2\1\1\0\0\0\nOO.\n.OO",
                       18),
            "f: it is not a pattern file");
        row("bad rule", "#C\r\nx=1,y=1,rule=B39/S23\r\no!", "f:2: a cell has only 8");
        row("rule table", "x=2,y=1,rule=WireWeb\nAB!", "f:1: \"WireWeb\"");
        row("MCell family", "#MCell 4\n#GAME Margolus\n#L A",
            "f:2: MCell's family of rules \"Margolus\"");
        row("range", "x=1,y=1,rule=R501,C0,M1,S34..58,B34..45,NM\no!", "f:1: a rule's range");
        row("MCell weight", "#MCell 4\n#GAME Weighted Life\n#RULE NW200\n#L A", "f:3: expected a");
        row("MCell table", "#MCell 4\n#GAME Neumann binary\n#RULE 3012\n#L A",
            "f:3: the rule needs");
        row("word after runs", "x=3,y=3\nbo$2bo$3o thanks!", "f:2: \"t\" cannot");
        row("marker among states", "x=3,y=3,rule=/2/3\n.A$2.w$3A!", "f:2: \"w\" cannot");
        row("vast dblife count", "!c\n99999999999999999999.O", "f:2: the pattern reaches past");
        row("kisses", "xxx", "f: no pattern");
        row("junk in runs", "x=3,y=3\nbo$\n2b?$\n3o!", "f:3: \"?\" cannot");
        row("junk in last runs", "x=9,y=1\nobob\nobobobob?o!", "f:3: \"?\" cannot");
        row("junk in a short last line", "x=3,y=3,rule=/2/3\n.A$2.A$\n2E!", "f:3: ");
        row("rule among runs", "x=3,y=3\nbo$2bo$\n#r B36/S23\n3o!", "a rule cannot stand");
        row("junk in bare runs", "bo$2b?$\n3o!", "f:1: \"?\" cannot");
        row("words amid runs", "x=3,y=3\nbo$\nWait!\n2bo$3o!", "f:3: ");
        row("state beyond rule", "x=1,y=1,rule=/2/3\nC!", "f:2: a cell has state 3");
        row("count of 0", "x=1,y=1\n0o!", "f:2: a run cannot");
        row("vast run", "x=1,y=1\n1000000000000000000o!", "f:2: the cells fill more than");
        row("vast count", "x=1,y=1\n99999999999999999999bo!", "f:2: the pattern reaches past");
        row("vast position", "#CXRLE Pos=4611686018427387903,0\n" + cleanRle, "coordinate limit");
        row("vast coordinate", "#Life 1.06\n0 99999999999999999999",
            "f:2: the pattern reaches past");
        row("junk in picture", "!c\n.O.\n.X.\n", "f:3: expected a row");
        row("junk in first row", "!c\n.Q.\n.O.\nOOO", "f:2: expected a row");
        row("a number", "1,000", "f: no pattern");
        row("spaces for dots", "!c\n O\n  O\nOOO", "dead cells must be dots");
        row("lone coordinate", "#Life 1.06\n1 2\n3\n", "f:3: expected two");
        row("wrong level", "[M2]\n**$\n5 0 0 0 1", "f:3: a node of level 5");
        row("later node", "[M2]\n**$\n4 0 0 0 2", "f:3: node 2 is used before");
        row("wide leaf", "[M2]\n*********$", "f:2: a leaf is larger");
        row("apgcode of no cells", "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "holds no cells");
        row("apgcode miscounted", "xs5_33", "says 5 cells but holds 4");
        row("gzip cut short", gzip(cleanRle).chopped(9), "f: the compressed data is cut short");
        row("gzip damaged", gzip(cleanRle).chopped(8) + "12345678",
            "f: the compressed data is damaged");
        row("gzip without end", gzip(QByteArray(1 << 20, 'b')).repeated(1000), "limit of 512 MiB");
        row("other PNG", png(QByteArray("tEXtTitle\0o!", 12)), "f: this picture holds no pattern");
    }
    void refusalNamesLineAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        try {
            QFAIL(qPrintable(
                QString("read %1 cells").arg(quint64(read(bytes).snapshot.pattern.population()))));
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains(message), error.what());
        }
    }
};

LIFEBOAT_TEST(ReadFaultsTest)

} // namespace lifeboat

#include "read_faults_test.moc"
