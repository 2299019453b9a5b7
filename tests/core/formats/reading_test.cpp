#include "base/error.h"
#include "core/formats/reading_samples.h"

#include <QStringEncoder>

namespace lifeboat {

/// Files as people save them give their cells, rule and comments.
class ReadingTest : public QObject, ReadingSamples {
    Q_OBJECT

private slots:
    void aTimelineOpensQuietlyAtItsLastFrame() {
        const PatternFile file = read(timeline);
        QCOMPARE(file.snapshot.pattern, glider({1, 2}));
        QVERIFY(file.warnings.empty() && file.metadata.comments.empty());
    }

    void wordsThatGollyTakesForCommentsAreKept() {
        const QByteArray nodes = ".*$..*$***$\n4 0 0 0 1";
        const std::pair<QByteArray, std::string> rows[] = {
            {"#R Rich Schroeppel\nx=3,y=3\nbo$2bo$3o!", "R Rich Schroeppel"},
            {"#R Rich Schroeppel\n" + cleanRle, "R Rich Schroeppel"},
            {"#R 1971, or so\n" + cleanRle, "R 1971, or so"},
            {"#P 12\n" + cleanRle, "P 12"},
            {"[M2]\n#R B3/S23\n#r is for rule\n" + nodes, "r is for rule"},
            {"[M2]\n#r is for rule\n" + nodes, "r is for rule"},
            {"[M2]\n#P 12\n" + nodes, "P 12"},
            {"[M2]\n#P 1 2\n" + nodes, "P 1 2"}};
        for (const auto& [bytes, comment] : rows) {
            const PatternFile file = read(bytes);
            QCOMPARE(file.metadata.comments, std::vector{comment});
            QVERIFY(file.snapshot.pattern.population() == 5 && file.snapshot.rule == Rule());
        }
        for (const char* rule : {"#R 23/36\no$o!", "#R HighLife\no$o!", "[M2]\n#r B36/S23\n*$"})
            QCOMPARE(read(rule).snapshot.rule.toString(), "B36/S23");
        QVERIFY_THROWS_EXCEPTION(Error, read("#R B39/S23\no$o!"));
    }

    void eachCommentIsDecodedOnItsOwn() {
        const QByteArray bytes = "\xef\xbb\xbf#N Caf\xe9\n#O Zoë\n#C Conway\x92s\n" + cleanRle;
        const Metadata expected{"Café", "Zoë", {"Conway’s"}};
        QCOMPARE(read(bytes).metadata, expected);
        QCOMPARE(readLeadingMetadata(bytes.chopped(20).toStdString()), expected);
    }

    void theShortestWideAndPaddedFilesOpen() {
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
              QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            for (const char* text : {"o!", "#N 滑翔机滑翔机滑翔机滑翔机滑翔机\no!"}) {
                const QByteArray bytes = QStringEncoder(encoding)(QString(text));
                QCOMPARE(read(bytes).snapshot.pattern, picture("o"));
                QCOMPARE(read(bytes.leftJustified(512, 0)).snapshot.pattern, picture("o"));
            }
        }
    }

    void oddFileGivesTheGlider_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("x");
        QTest::addColumn<int>("y");
        const auto row = [](const char* name, const QByteArray& bytes, int x = 0, int y = 0) {
            QTest::newRow(name) << bytes << x << y;
        };
        row("no header", "#N bare\nbo$2bo$3o!");
        row("no header, wrapped", "b\no$2\nbo$3o\n!");
        row("no header, under a title", "GLIDER\nbo$2bo$3o!");
        row("no closing mark", "x=3,y=3\nbo$2bo$3o");
        row("no closing mark, then words", "x=3,y=3\nbo$2bo$3o\nbob's your uncle!");
        row("stray count", "x=3,y=3\nbo$2bo$3o5!");
        row("header too small", "x = 1, y = 1\nbo$2bo$3o!");
        row("header without numbers", "x = ?, y = ?\nbo$2bo$3o!");
        row("header with more keys", "x=3,y=3,rule=B3/S23,skip=1, fps = 8\nbo$2bo$3o!");
        row("header wrapped", "x = 3, y = 3,\nrule = Conway's Life\nbo$2bo$3o!");
        row("one line", "x = 3, y = 3, rule = B3/S23 bo$2bo$ 3o!");
        row("capitals", "X = 3, Y = 3, RULE = b3/s23\nBO$2BO$3O!");
        row("marker letters", "x = 3, y = 3\nbx$2by$ozo!");
        row("other marker letters", "x = 3, y = 3\nbw$2bq$\nwko!");
        row("header with a colour",
            "x = 3, y = 3, rule = B3/S23, color = (200, 40, 40)\nbo$2bo$3o!");
        row("header with odd values",
            "x=3,y=3,rule=23/3,cell_size=2.5,rgb=1,2,3,by=\"A, B\"\nbo$2bo$3o!");
        row("crosses", ".X.\n..X\nXXX");
        row("small crosses", "!c\n.x\n..x\nxxx");
        row("dblife", "! c\n2k13h@!\n.O\n2.O\n3O", -13, -2);
        row("dblife, rows down", "! c\n@!\n3\n24.O\n25.O\n23.3O", 23, 3);
        row("dblife, no corner", "! c\n24.O\n25.O\n23.3O", 23, 0);
        row("ship list", "# Ships\n5, B3/S23, 1, -1, 4, bo$2bo$3o!");
        row("state letters", "x = 3, y = 3\n.A$2.A$3A!");
        row("comment among cells", "x=3,y=3\n#C one\nbo$\n#C two!\n2bo$3o!");
        row("header beats #r", "#r 23/36\n" + cleanRle);
        row("forum post",
            "Boats go boom at\nx = 3, y = 4 or so:\n***\nCode: Select all\n" + cleanRle + "\nbob!");
        row("code tags", "See [code]x = 3, y = 3\nbo$2bo$3o![/code]");
        row("late position", "#N moved\n#CXRLE Pos=5,-7\n" + cleanRle, 5, -7);
        row("#P corner", "#P 5 -7\n" + cleanRle, 5, -7);
        row("#R corner", "#R 5 -7\nbo$2bo$3o!", 5, -7);
        row("centred in its world", "x=3,y=3,rule=B3/S23:T10,8\nbo$2bo$3o!", -1, -1);
        row("wrong size in a world", "x=1,y=1,rule=B3/S23:T3,3\nbo$2bo$3o!", -1, -1);
        row("no size in a world", "x=0,y=0,rule=B3/S23:P10,8\nbo$2bo$3o!", -5, -4);
        row("RLE under a Life line", "#Life 1.05\n" + cleanRle);
        row("MCell board, with blank rows", "#MCell 4.20\n#BOARD 10x10\n#WRAP 1\n#L 5$7.A$8.A$6.3A",
            -1, -1);
        row("a block after plaintext rows", "#N Foo\n.*.\n..*\n#P 0 2\n***");
        row("stars", "!Name: stars\n.*\n..*\n***");
        row("bare picture", ".O.\n..O\nOOO");
        row("picture in a post", "Well...\n...\nhere:\n\n.O.\n..O\nOOO\n\nBye");
        row("empty first row", "!c\n\n.O\n..O\nOOO\n", 0, 1);
        row("picture blocks", "#r B3/S23\n#P -3 2\n*\n#P -4 3\n..*\n\n***", -4, 2);
        row("bare coordinates", "1 0\n2,1\n0\t2\n1 2\n2 2\n2 2");
        row("MCell board", "#MCell 4.20\n#BOARD 10x8\n#WRAP 1\n#L .A$2\n#L .A$3A", -1, -1);
        row("apgcode", "xq4_456");
        row("DOS end mark", ".O\n..O\nOOO\n\x1a");
        row("gzip", gzip(cleanRle));
        row("gzip twice", gzip(gzip(cleanRle)));
        row("joined gzips", gzip(cleanRle.left(30)) + gzip(cleanRle.mid(30)));
        const QByteArray keyword("Lifeboat RLE\0", 13);
        row("PNG text", png("tEXt" + keyword + cleanRle));
        row("PNG packed text", png("zTXt" + keyword + '\0' + qCompress(cleanRle).mid(4)));
        row("PNG international text",
            png("iTXt" + keyword + QByteArray("\1\0en\0\0", 6) + qCompress(cleanRle).mid(4)));
    }
    void oddFileGivesTheGlider() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, x);
        QFETCH(int, y);
        const PatternFile file = read(bytes);
        QCOMPARE(file.snapshot.pattern, glider({x, y}));
        QVERIFY(file.snapshot.rule == Rule() && file.warnings.empty());
    }

    void resavedFileGivesTheSameResult_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.rle", "a.cells", "a.lif", "a.mc"})
            QTest::newRow(name) << name;
    }
    void resavedFileGivesTheSameResult() {
        QFETCH(QString, name);
        const Snapshot snapshot{picture("oo//.o.o/o", {-70, 3}).with({90, 5}, 1),
                                Rule::parse("B36/S23")};
        const QString text = QString::fromStdString(writePattern(
            snapshot, {"Café", "Zoë", {"½ way"}}, *fileTypeForName(name.toStdString())));
        const auto swapped = [&](const QString& from, const QString& to) {
            return QString(text).replace(from, to);
        };
        QList<QByteArray> variants{text.toLatin1(), text.trimmed().toUtf8()};
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE,
                                    QStringEncoder::Utf16BE, QStringEncoder::Utf32LE}) {
            variants << QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            variants << QStringEncoder(encoding)(text);
        }
        for (const QString& variant :
             {swapped("\n", "\r\n"), swapped("\n", "\r"), swapped("\n", "\r\r\n"),
              swapped("\n", " \t\n"), "    " + swapped("\n", "\n    "),
              "\u00a0" + swapped("\n", "\n\u00a0"), swapped(" = ", "\u00a0=\t"),
              "Someone wrote:\n> > " + swapped("\n", "\n> > ") + "\nNice one!",
              "A title\n\n" + text, "Try this:\n```\n" + text + "```\nBoth boats go boom.\n",
              "\n\n" + text + "\n\n"})
            variants << variant.toUtf8();

        const PatternFile clean = read(text.toUtf8());
        QCOMPARE(clean.snapshot.pattern.population(), 6U);
        for (const QByteArray& variant : variants) {
            const PatternFile file = read(variant);
            QVERIFY2(file.snapshot == clean.snapshot && file.metadata == clean.metadata &&
                         file.warnings.empty(),
                     variant.toPercentEncoding(" \n#=").data());
        }
    }

    void commentsAreKept() {
        const Metadata metadata =
            read("#N One\n#N Two\n#OMe\n#c  [[ ZOOM 4 ]]\n#C \x93hi\x94\n" + cleanRle + "A note")
                .metadata;
        QVERIFY((metadata == Metadata{"One", "Me", {"Two", " [[ ZOOM 4 ]]", "“hi”", "A note"}}));
    }

    void otherFormatsNameTheirRule() {
        QCOMPARE(read("#Life 1.05\n#R 23/36\n#P\n*").snapshot.rule.toString(), "B36/S23");
        const Snapshot mcell =
            read("#MCell 4\n#GAME Generations\n#RULE 345/\n#RULE 2/30\n#BOARD 9x7\n#WRAP 0\n#L aA")
                .snapshot;
        QCOMPARE(RuleAndWorld(mcell.rule, mcell.topology).toString(), "345/2/30:P9,7");
        QCOMPARE(mcell.pattern.at({0, 0}), 25);
    }

    void macrocellRootLiesOneRowLow() {
        QCOMPARE(read("[M2]\n.*$..*$***$\n4 0 0 0 1").snapshot.pattern, glider({0, 1}));
        QByteArray padded = "[M2]\n.*$..*$***$\n";
        for (int level = 4; level < 100; ++level)
            padded += QByteArray::number(level) + ' ' + QByteArray::number(level - 3) + " 0 0 0\n";
        QCOMPARE(read(padded + "100 0 0 0 97").snapshot.pattern, glider({0, 1}));
        QVERIFY_THROWS_EXCEPTION(Error, read(padded + "100 97 0 0 0"));
    }
};

LIFEBOAT_TEST(ReadingTest)

} // namespace lifeboat

#include "reading_test.moc"
