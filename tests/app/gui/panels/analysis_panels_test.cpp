#include "editing/verbs.h"
#include "library/built_in_patterns.h"
#include "panels/analysis/cell_inspector.h"
#include "panels/analysis/census_panel.h"
#include "panels/analysis/identify_panel.h"
#include "panels/analysis/population_graph.h"
#include "panels/analysis/population_panel.h"
#include "panels/analysis/population_record.h"
#include "panels/analysis/settle_watcher.h"
#include "pattern/soup.h"
#include "support/test_support.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

namespace lifeboat {

class AnalysisPanelsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static Snapshot lib(const char* id) { return loadBuiltIn(id).snapshot; }
    static QString headline(const QWidget& panel) {
        return panel.findChild<QLabel*>("headline")->text();
    }
    static void pressButton(const QWidget& panel) {
        QTest::mouseClick(panel.findChild<QPushButton*>(), Qt::LeftButton);
    }
    template <class Condition>
    static bool comesTrue(Condition condition) {
        return QTest::qWaitFor(condition, patience);
    }
    static bool restsAt(const LifeModel& model, Generation generation) {
        return comesTrue([&] {
            return model.isCaughtUp() && !model.isRunning() && model.generation() == generation;
        });
    }
    static int populationAt(LifeModel& model, Generation generation) {
        const auto& samples = PopulationRecord::of(&model)->log().samples();
        return samples.contains(generation) ? int(samples.at(generation).population) : -1;
    }

private slots:
    void identifyAnswersInPlainWords() {
        IdentifyPanel panel;
        panel.show();
        connect(&panel, &IdentifyPanel::identifyRequested, [&] { panel.identify(lib("lwss")); });
        pressButton(panel);
        QVERIFY(comesTrue([&] { return headline(panel) == "Lightweight spaceship"; }));
        QStringList facts;
        for (const QLineEdit* field : panel.findChildren<QLineEdit*>())
            facts.append(field->text());
        QCOMPARE(facts.mid(0, 5), (QStringList{"9 to 12", "11.0", "xq4_6frc", "2", "5 × 4"}));
        panel.identify({picture("ooo...ooo...ooo/././././ooo...ooo...ooo")});
        QVERIFY(comesTrue([&] { return headline(panel) == "Six blinkers"; }));
    }

    void longSearchCanBeCancelled() {
        // This rule boils for ever, so the search would take its whole budget.
        const Snapshot endless{makeSoup({-64, -64, 128, 128}, 0.5, 1), Rule::parse("B34/S34"),
                               Topology::torus(128, 128)};
        IdentifyPanel panel;
        panel.show();
        const QString prompt = headline(panel);
        panel.identify(endless);
        QVERIFY(headline(panel) != prompt);
        QTest::mouseClick(panel.findChild<QToolButton*>("cancel"), Qt::LeftButton);
        QCOMPARE(headline(panel), prompt);
        panel.identify(endless);
        panel.hide();
        QCOMPARE(headline(panel), prompt);
    }

    void censusClickGoesThereAndHighlights() {
        LifeModel model(lib("r-pentomino"));
        CensusPanel panel;
        panel.setModel(&model);
        panel.show();
        Pattern lit;
        connect(&panel, &CensusPanel::highlightRequested,
                [&](const Pattern& cells) { lit = cells; });
        pressButton(panel);
        auto* list = panel.findChild<QTreeWidget*>();
        QVERIFY(comesTrue([&] { return list->topLevelItemCount() == 7; }));
        QCOMPARE(list->topLevelItem(0)->text(0) + list->topLevelItem(0)->text(1), "Block8");
        QCOMPARE(model.generation(), 0);

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(0)).center());
        QVERIFY(comesTrue([&] { return lit.population() == 32; }));
        QCOMPARE(model.generation(), 1103);
        QCOMPARE(model.pattern().within(lit), lit);
        QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        QVERIFY(comesTrue([&] { return lit.population() == 30; }));
        model.step();
        QVERIFY(comesTrue([&] { return lit.empty(); }));
        model.edit("Draw", bound(verb::paint, picture("o", {900, 0}), Brush()));
        QCOMPARE(list->topLevelItemCount(), 0);
        panel.setModel(nullptr);
        QVERIFY(!panel.findChild<QPushButton*>()->isEnabled());
    }

    void graphFollowsTheTimeline() {
        LifeModel model(lib("r-pentomino"));
        PopulationPanel panel;
        panel.setModel(&model);
        panel.show();
        model.goTo(1200);
        // The published peak, which the jump passed over.
        QVERIFY(comesTrue([&] { return populationAt(model, 821) == 319; }));

        auto* graph = panel.findChild<PopulationGraph*>();
        QTest::mouseClick(graph, Qt::LeftButton, {}, graph->plotArea().center().toPoint());
        QVERIFY(comesTrue(
            [&] { return std::abs(model.generation() - 600) < 8 && model.isCaughtUp(); }));
        const Generation middle = model.generation();
        QCOMPARE(populationAt(model, 1103), 116);
        {
            LifeModel other(lib("glider"));
            panel.setModel(&other);
        }
        QTest::mouseClick(graph, Qt::LeftButton);
        panel.setModel(&model);
        QCOMPARE(populationAt(model, 1103), 116);

        const int before = populationAt(model, middle);
        model.edit("Clear", bound(verb::paint, model.pattern(), Brush{0}));
        QVERIFY(restsAt(model, middle));
        QCOMPARE(populationAt(model, middle), 0);
        QCOMPARE(populationAt(model, 1103), -1);
        QCOMPARE(populationAt(model, 1), 6);
        model.goTo(middle + 50);
        QVERIFY(restsAt(model, middle + 50));
        model.undo();
        QVERIFY(restsAt(model, middle));
        QCOMPARE(populationAt(model, middle), before);
        QCOMPARE(populationAt(model, middle + 50), -1);
        QTest::keyClick(graph, Qt::Key_Home);
        QVERIFY(restsAt(model, 0));
    }

    void graphExportsCsv() {
        LifeModel model(lib("beacon"));
        PopulationPanel panel;
        panel.setModel(&model);
        panel.show();
        model.goTo(2);
        QVERIFY(comesTrue([&] { return populationAt(model, 1) > 0; }));
        const QTemporaryDir folder;
        pressButton(panel);
        auto* field = panel.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(folder.filePath("beacon"));
        QTest::keyClick(field, Qt::Key_Return);
        QFile file(folder.filePath("beacon.csv"));
        QTRY_VERIFY(file.exists());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "generation,population\n0,6\n1,8\n2,6\n");
    }

    void watcherStopsAtTheVeryGeneration_data() {
        QTest::addColumn<double>("speed");
        QTest::newRow("steady") << 3000.0;
        QTest::newRow("full speed") << LifeModel::fullSpeed;
    }
    void watcherStopsAtTheVeryGeneration() {
        QFETCH(double, speed);
        LifeModel model(lib("r-pentomino"));
        SettleWatcher watcher;
        const QSignalSpy messages(&watcher, &SettleWatcher::message);
        watcher.setModel(&model);
        watcher.setEnabled(true);
        model.setSpeed(speed);
        model.setRunning(true);
        QVERIFY(restsAt(model, 1103));
        QCOMPARE(messages.at(0).at(0).toString(), "Settled at generation 1,103.");
        // Playing on is allowed.
        model.setRunning(true);
        QVERIFY(comesTrue([&] { return model.generation() > 2000; }));
        QCOMPARE(messages.size(), 1);
        watcher.setModel(nullptr);
    }

    void inspectorNamesAndExplains() {
        CellInspector inspector;
        QString text;
        Pattern cells;
        connect(&inspector, &CellInspector::described,
                [&](const QString& said, const Pattern& object) {
                    text = said;
                    cells = object;
                });
        const auto inspect = [&](const Snapshot& snapshot, Point cell, bool explain) {
            inspector.clear();
            inspector.inspect(snapshot, cell, explain);
            return comesTrue([&] { return !text.isEmpty(); }) ? text : QString();
        };
        QCOMPARE(inspect(lib("glider"), {1, 0}, false), "Glider (c/4 spaceship)");
        QCOMPARE(cells, lib("glider").pattern);
        QCOMPARE(inspect(lib("gosper-glider-gun"), {0, 4}, false), "Gosper glider gun");
        QCOMPARE(inspect({picture("ooo")}, {0, 0}, true),
                 "Blinker (period-2 oscillator)\nDies: it has 1 live neighbour, which is too few.");
        QCOMPARE(inspect({picture("ooo")}, {1, 1}, true),
                 "Is born: it has 3 live neighbours, which is just right.");
        QVERIFY(cells.empty());

        connect(&inspector, &CellInspector::changesFound,
                [&](const Changes& changes) { cells = changes.births; });
        inspector.findChanges({picture("ooo")}, {-5, -5, 10, 10});
        QVERIFY(comesTrue([&] { return cells == picture("o/./o", {1, -1}); }));
    }
};

LIFEBOAT_TEST(AnalysisPanelsTest)

} // namespace lifeboat

#include "analysis_panels_test.moc"
