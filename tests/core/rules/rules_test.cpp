#include "base/error.h"
#include "rules/named_rules.h"
#include "rules/snapshot.h"
#include "support/test_support.h"

#include <random>

namespace lifeboat {

class RulesTest : public QObject {
    Q_OBJECT

    static QString spelled(const QString& text) {
        return QString::fromStdString(RuleAndWorld::parse(text.toStdString()).toString());
    }

private slots:
    // Where bgolly reads a spelling, the canonical form is the one that it writes.
    void everySpellingHasOneCanonicalForm_data() {
        QTest::addColumn<QString>("canonical");
        const std::pair<const char*, const char*> rows[] = {
            {"b3s23", "B3/S23"},
            {"S23/B3", "B3/S23"},
            {"23/3", "B3/S23"},
            {"b3/23", "B3/S23"},
            {"3/s23", "B3/S23"},
            {" B3 / S32 ", "B3/S23"},
            {"B33/S223", "B3/S23"},
            {"LIFE", "B3/S23"},
            {"DayAndNight", "B3678/S34678"},
            {"briansbrain", "/2/3"},
            {"/2", "B2/S"},
            {"B234", "B234/S"},
            {"/", "B/S"},
            {"B03/S23", "B03/S23"},
            {"B0123478/S01234678", "B0123478/S01234678"},
            {"b2/s34h", "B2/S34H"},
            {"12/1v", "B1/S12V"},
            {"B2-a_S12", "B2-a/S12"},
            {"B2A2C/S", "B2ac/S"},
            {"B2ceaik/S3ceaik4ceaiknj", "B2-n/S3aceik4aceijkn"},
            {"B2cea/S3ceaikn4ceaiknjq1c", "B2ace/S1c3-jqry4-rtwyz"},
            {"B2/S/3", "/2/3"},
            {"B2/S/C3", "/2/3"},
            {"g3b2s", "/2/3"},
            {"/2/2", "B2/S"},
            {"12/34/3H", "12/34/3H"},
            {"12-a/2a/256", "12-a/2a/256"},
            {"lifehistory", "LifeHistory"},
            {"MAPAR/X/w==", "MAPAR/X/w"},
            {"MAPAR/X/w/3", "MAPAR/X/w/3"},
            {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAA"
             "AAAA",
             "B3/S23"},
            {"Life:t10", "B3/S23:T10,10"},
            {"Life:T0,0", "B3/S23"},
            {"Life:P0,5", "B3/S23:P0,5"},
            {"Life:T10,8+13", "B3/S23:T10,8+5"},
            {"Life:T10-3,8", "B3/S23:T10-3,8"},
            {"Life:K10", "B3/S23:K10,10*"},
            {"Life:K10*-3,8", "B3/S23:K10*+1,8"},
            {"Life:K9*+1,8", "B3/S23:K9*,8"},
            {"Life:C10", "B3/S23:C10,10"},
            {"Life:S7", "B3/S23:S7"}};
        for (const auto& [spelling, canonical] : rows)
            QTest::newRow(spelling) << canonical;
    }
    void everySpellingHasOneCanonicalForm() {
        QFETCH(QString, canonical);
        QCOMPARE(spelled(QTest::currentDataTag()), canonical);
    }

    void mistakeIsExplained_data() {
        QTest::addColumn<QString>("words");
        const std::pair<const char*, const char*> rows[] = {
            {" ", "births and survivals"},
            {"3", "births and survivals"},
            {"B39/S23", "only 8"},
            {"B3/S2-4", "write a range out"},
            {"B5/SV", "only 4"},
            {"B1a/S", "takes the letters ce"},
            {"B0c/S", "takes no letters"},
            {"B3x/S23", "\"x\" cannot follow 3"},
            {"B2a/SH", "no H or V"},
            {"B3/B2", "only once"},
            {"1/2/3/4", "three parts"},
            {"/2/257", "2 to 256"},
            {"/02/3", "births on 0"},
            {"/2/x", "number of states"},
            {"MAPAAA", "86 characters"},
            {"MAPAA?AAA", "\"?\""},
            {"WireWorld", "\"WireWorld\" is not a known rule"},
            {"LifeSuper", "\"LifeSuper\""},
            {"Sandpile", "\"Sandpile\""},
            {"B36/S23History", "not a known rule"},
            {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"},
            {"Life:X5", "starts with P"},
            {"Life:T", "width and a height"},
            {"Life:T2000000001,5", "at most"},
            {"Life:K0,5", "endless"},
            {"Life:T5+1,5+1", "only one side"},
            {"Life:P5+1,5", "shifted"},
            {"Life:T5+1,0", "endless"},
            {"Life:K6+1,6", "side with the *"},
            {"Life:S5,6", "square"},
            {"Life:T5*,5", "Klein"},
            {"Life:T5,5,5", "cannot follow"}};
        for (const auto& [spelling, words] : rows)
            QTest::newRow(spelling) << words;
    }
    void mistakeIsExplained() {
        QFETCH(QString, words);
        try {
            QFAIL(qPrintable("read as " + spelled(QTest::currentDataTag())));
        } catch (const Error& error) {
            QVERIFY2(QString(error.what()).contains(words), error.what());
        }
    }

    void namedRulesReadByNameAndSpelling() {
        QVERIFY(namedRules().size() >= 20);
        for (const NamedRule& named : namedRules())
            QCOMPARE(Rule::parse(named.name).toString(), named.spelling);
    }

    void anyTableSurvivesItsSpelling() {
        std::mt19937 random(1);
        for (int i = 0; i < 50; ++i) {
            Rule::Table table;
            for (std::size_t block = 0; block < table.size(); ++block)
                table[block] = random() % 2;
            const Rule rule(table, Neighbourhood::Moore, table[0] ? 2 : 2 + i);
            QVERIFY(Rule::parse(rule.toString()) == rule);
        }
    }

    void birthOnZeroKeepsTheStoredBackgroundEmpty() {
        const Rule antiLife = Rule::parse("B0123478/S01234678");
        QVERIFY(antiLife != Rule() && !antiLife.alternates());
        QVERIFY(antiLife.table(0) == Rule().table(0));

        const Rule flashing = Rule::parse("B03/S23");
        QVERIFY(flashing.alternates());
        QCOMPARE(flashing.counts()->birth, 0b1001U);
        QCOMPARE(flashing.tableCounts(0)->birth, 0b1'1111'0110U);
        QCOMPARE(flashing.tableCounts(1)->birth, 0b0'0110'0000U);
    }

    void edgesJoinAsTheirWorldSays() {
        // The bottom-left cell of each 10×8 world is (-5, 3).
        const Point below{-5, 4};
        QVERIFY(!Topology::parse("P10,8").resolve(below));
        QCOMPARE(*Topology::parse("T10,8").resolve(below), Point(-5, -4));
        QCOMPARE(*Topology::parse("T10+3,8").resolve(below), Point(-2, -4));
        QCOMPARE(*Topology::parse("K10*,8").resolve(below), Point(4, -4));
        QCOMPARE(*Topology::parse("T0,8").resolve({1000, 4}), Point(1000, -4));
        QCOMPARE(*Topology::parse("S8").resolve({1, -5}), Point(-4, 1));
    }

    void changingFamilyKeepsOnlyLiveCells() {
        const Pattern cells = picture("123456");
        QCOMPARE(convertStates(cells, Rule::lifeHistory(), Rule()), picture("o.o.o"));
        QCOMPARE(convertStates(cells, Rule::parse("/2/7"), Rule::lifeHistory()), picture("o"));
        QCOMPARE(convertStates(cells, Rule::parse("/2/7"), Rule::parse("2/3/7")), cells);
    }
};

LIFEBOAT_TEST(RulesTest)

} // namespace lifeboat

#include "rules_test.moc"
