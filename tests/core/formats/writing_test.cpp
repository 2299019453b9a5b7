#include "base/error.h"
#include "core/formats/random_snapshots.h"
#include "formats/apgcode.h"
#include "formats/pattern_file.h"
#include "support/test_support.h"

namespace lifeboat {

class WritingTest : public QObject {
    Q_OBJECT

    static constexpr Format writable[] = {Format::Rle, Format::Plaintext, Format::Life106,
                                          Format::Macrocell};

    static std::string awkwardText(RandomSnapshots& random) {
        const std::string pieces[] = {" ",
                                      "\t",
                                      "\n",
                                      "\r",
                                      std::string(1, '\0'),
                                      "\x1b",
                                      "\x1a",
                                      "&#10;",
                                      "&#;",
                                      "&",
                                      "#",
                                      "!",
                                      "Name:",
                                      "author: ",
                                      "XRLE Pos=1,1",
                                      "x = 1, y = 1",
                                      "[M2]",
                                      "é",
                                      "\u00a0",
                                      "\ufeff",
                                      "𝄞",
                                      "`",
                                      "[/code]",
                                      std::string(1499, 'o')};
        std::string text;
        for (int left = random.below(5); left > 0; --left)
            text += pieces[random.below(std::size(pieces))];
        return text;
    }

    /// 4^(level - 6) blocks, at no more cost than its levels.
    static Pattern blockField(int level) {
        NodePtr node = picture("oo/oo").square({}, leafLevel);
        while (node->level < level)
            node = Node::branch({node, node, node, node});
        return {node, {-12'345, 678}};
    }

private slots:
    void writeThenReadKeepsAllThatTheFormatHolds() {
        RandomSnapshots random(3);
        for (int i = 0; i < 400; ++i) {
            const Format format = writable[i % 4];
            Snapshot ours{
                .rule = Rule::parse(random.rule(random.below(RandomSnapshots::familyCount))),
                .topology =
                    Topology::parse(RandomSnapshots::worlds[random.below(2) * random.below(15)]),
                .generation = random.below(2) ? INT64_MAX - i : 0};
            const Coord far = ours.topology.isPlane()
                                  ? (Coord{1} << random.below(62)) * (random.below(3) - 1)
                                  : 0;
            const Rect area{far - 40, -far / 3 - 5, random.below(150), random.below(20)};
            ours.pattern =
                random.cells(area.intersected(ours.topology.bounds()), ours.rule.stateCount());
            Metadata metadata{awkwardText(random), awkwardText(random)};
            for (int left = random.below(4); left > 0; --left)
                metadata.comments.push_back(awkwardText(random));

            const PatternFile file =
                readPattern(writePattern(ours, metadata, {format, random.below(4) == 0}));
            Snapshot expected = ours;
            if (format == Format::Plaintext || format == Format::Life106) {
                expected.pattern = convertStates(ours.pattern, ours.rule, Rule());
                expected.generation = 0;
            }
            if (format == Format::Plaintext)
                expected = {expected.pattern.translated(-expected.pattern.bounds().topLeft())};
            QCOMPARE(file.snapshot.pattern, expected.pattern);
            QVERIFY(file.snapshot == expected && file.format == format && file.warnings.empty());
            QVERIFY(file.metadata == metadata && file.readWhole);
            QCOMPARE(formatLosses(ours, format).empty(), expected == ours);
        }
    }

    void filesLookAsPeopleExpect() {
        const Snapshot glider{picture(".o./..o/ooo")};
        const Metadata metadata{"Glider", "Richard K. Guy", {"Small."}};
        QCOMPARE(
            writePattern(glider, metadata),
            "#N Glider\n#O Richard K. Guy\n#C Small.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        QCOMPARE(writePattern(glider, metadata, {Format::Plaintext}),
                 "!Name: Glider\n!Author: Richard K. Guy\n! Small.\n.O.\n..O\nOOO\n");
        QCOMPARE(writePattern({picture("oo", {-1, 5})}, {}, {Format::Life106}),
                 "#Life 1.06\n-1 5\n0 5\n");
        // Golly shows only the #C lines of a macrocell.
        QVERIFY(writePattern(glider, metadata, {Format::Macrocell})
                    .starts_with("[M2] (Lifeboat)\n#R B3/S23\n#C Name: Glider\n"
                                 "#C Author: Richard K. Guy\n#C Small.\n"));

        const QString soup = QString::fromStdString(writePattern(
            {RandomSnapshots(4).cells({0, 0, 200, 9}, 256), Rule::parse("/2/256")}, {}));
        for (const QString& line : soup.trimmed().split('\n').mid(2))
            QVERIFY(line.size() <= 70 && !line.back().isDigit() && !line.back().isLower());
    }

    void lossesAreNamed() {
        const Snapshot snapshot{picture("12", {1, 1}), Rule::parse("/2/3"), Topology::torus(9, 8),
                                4};
        const std::vector<std::string> expected{"the cell states above 1", "the rule /2/3",
                                                "the world T9,8", "the position",
                                                "the generation 4"};
        QVERIFY(formatLosses(snapshot, Format::Plaintext) == expected);
    }

    void macrocellCostsItsNodes() {
        const Snapshot vast{blockField(50)};
        const std::string text = writePattern(vast, {}, {Format::Macrocell});
        QVERIFY(text.size() < 10'000);
        const Snapshot back = readPattern(text).snapshot;
        QVERIFY(back.pattern.population() == Count{1} << 90);
        QVERIFY(back == vast);
    }

    void macrocellReachesTheCornersOfThePlane() {
        constexpr Coord edge = coordLimit - 1;
        const Point corners[] = {{-edge, -edge}, {edge, -edge}, {-edge, edge}, {edge, edge}};
        const Snapshot snapshot{Pattern::fromPoints(corners)};
        for (const Format format : {Format::Macrocell, Format::Life106})
            QVERIFY(readPattern(writePattern(snapshot, {}, {format})).snapshot == snapshot);
    }

    void vastPatternIsRefusedWhereCellsAreSpelledOut() {
        for (const Format format : {Format::Rle, Format::Plaintext, Format::Life106})
            QVERIFY_THROWS_EXCEPTION(Error, writePattern({blockField(50)}, {}, {format}));
        const Snapshot apart{picture("o").with({1'000'000'000, 1'000'000'000}, 1)};
        QVERIFY_THROWS_EXCEPTION(Error, writePattern(apart, {}, {Format::Plaintext}));
        QVERIFY(readPattern(writePattern(apart, {})).snapshot == apart);
    }

    void readingAndWritingCanBeCancelled() {
        Progress cancelled;
        cancelled.cancel();
        const Snapshot snapshot{picture("ooo")};
        for (const Format format : writable) {
            QVERIFY_THROWS_EXCEPTION(Cancelled, writePattern(snapshot, {}, {format}, &cancelled));
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, readPattern(writePattern(snapshot, {}, {format}), {}, &cancelled));
        }
    }

    void apgcodesAreThePublishedOnes() {
        QCOMPARE(decodeApgcode("xq4_153"), picture("ooo/..o/.o."));
        for (const std::string code :
             {"xs4_33", "xq4_6frc", "xp15_4r4z4r4", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
              "xp30_w33z8kqrqk8zzzx33"})
            QCOMPARE(apgcodeData(decodeApgcode(code).translated({-7, 9})),
                     code.substr(code.find('_') + 1));
        for (Coord gap = 1; gap < 90; ++gap) {
            const Pattern pair = picture("o").with({gap, gap % 12}, 1);
            QCOMPARE(decodeApgcode("xs2_" + apgcodeData(pair)), pair);
        }
    }
};

LIFEBOAT_TEST(WritingTest)

} // namespace lifeboat

#include "writing_test.moc"
