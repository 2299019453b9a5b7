#include "core/editing/naive_document.h"
#include "editing/pattern_editor.h"
#include "model/worker.h"
#include "support/test_support.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>

namespace lifeboat {

/// Does the same to an editor and to a naive document. The editor's worker has no thread, so the
/// script decides when it works, and when its frames arrive.
class Twins {
public:
    ~Twins() { editor_.document.discard(); }

    /// Takes one step, such as "draw 3 4 2 1": a word and its numbers.
    void act(const QString& step) {
        const QStringList words = step.simplified().split(' ');
        const auto number = [&](int index) { return words.value(index).toInt(); };
        const Point point{number(1), number(2)};
        const std::map<QString, std::function<void()>> actions{
            {"draw", [&] { draw({point.x, point.y, number(3), number(3)}, number(4)); }},
            {"select", [&] { select({point.x, point.y, number(3), number(3)}); }},
            {"move", [&] { move(point); }},
            {"fill", [&] { fill(number(1)); }},
            {"rule", [&] { changeRule(number(1) != 0); }},
            {"clear", [&] { clear(); }},
            {"step", [&] { stepBy(1); }},
            {"back", [&] { stepBy(-1); }},
            {"undo", [&] { both(&LifeModel::undo, &NaiveDocument::undo); }},
            {"redo", [&] { both(&LifeModel::redo, &NaiveDocument::redo); }},
            {"play", [&] { model_.setRunning(true); }},
            {"work", [&] { work(); }},
            {"frame", [&] { takeFrame(); }},
            {"save", [&] { save(); }},
            {"protect", [&] { protect(); }},
            {"check", [&] { check(); }}};
        actions.at(words.first())();
        if (const Snapshot edited = naive_.edited().snapshot(); edited != everEdited_.back())
            everEdited_.push_back(edited);
    }

    /// Whether work would compute a generation.
    bool isRunningOn() const { return worked_ == worker_.commandsPosted() && model_.isRunning(); }
    Count population() const { return model_.pattern().population(); }

private:
    void draw(const Rect& area, int state) {
        editor_.apply("Draw", verb::paint, Pattern::filled(area), Brush{static_cast<State>(state)});
        NaiveDocument::Cells cells = naive_.now().cells;
        for (const Cell& cell : Pattern::filled(area).cells())
            cells[cell.position] = naive_.now().decays ? state : std::min(state, 1);
        std::erase_if(cells, [](const auto& cell) { return cell.second == 0; });
        naive_.change(cells, naive_.now().decays);
    }

    void select(const Rect& area) {
        editor_.select(verb::select, Pattern::filled(selected_ = area));
    }

    void move(Point by) {
        editor_.move(by);
        NaiveDocument::Cells cells = unselected();
        for (const auto& [at, state] : naive_.now().cells)
            if (selected_.contains(at))
                cells[at + by] = state;
        naive_.change(cells, naive_.now().decays);
        select(selected_.translated(by));
    }

    void fill(std::uint64_t seed) {
        const SoupRecipe recipe{.seed = seed};
        const Rect inSight{0, 0, 8, 8};
        editor_.apply("Fill", verb::fillAtRandom, recipe, inSight);
        const bool restarts = selected_.empty();
        NaiveDocument::Cells cells = restarts ? NaiveDocument::Cells() : unselected();
        for (const Cell& cell : makeSoup(restarts ? inSight : selected_, recipe).cells())
            cells[cell.position] = 1;
        naive_.change(cells, naive_.now().decays, restarts);
    }

    void changeRule(bool decays) {
        editor_.apply("Rule", verb::changeRule, Rule::parse(decays ? "345/2/4" : "B3/S23"),
                      std::optional<Topology>());
        NaiveDocument::Cells cells = naive_.now().cells;
        std::erase_if(cells, [&](const auto& cell) { return !decays && cell.second != 1; });
        naive_.change(cells, decays);
    }

    void clear() {
        editor_.clear();
        selected_ = {};
        naive_.change({}, naive_.now().decays, true);
    }

    void stepBy(int count) {
        if (model_.isBusy())
            return; // The key is ignored, on a machine so slow that progress shows.
        model_.step(count);
        (naive_.*(count > 0 ? &NaiveDocument::step : &NaiveDocument::stepBack))();
    }

    void both(void (LifeModel::*real)(), void (NaiveDocument::*naive)()) {
        (model_.*real)();
        (naive_.*naive)();
    }

    NaiveDocument::Cells unselected() const {
        NaiveDocument::Cells cells = naive_.now().cells;
        std::erase_if(cells, [&](const auto& cell) { return selected_.contains(cell.first); });
        return cells;
    }

    void work() {
        if (isRunningOn())
            naive_.step();
        else if (worked_ < worker_.commandsPosted())
            ++worked_;
        worker_.workOnce();
    }

    void takeFrame() {
        model_.takeNews();
        const Snapshot& shown = model_.snapshot();
        QVERIFY(shown.pattern.maxState() < shown.rule.stateCount());
        awaitFiles();
    }

    void awaitFiles() {
        while (savesUnderWay_ > 0 || editor_.document.protecting().isRunning())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void save() {
        naive_.noteSaved(naive_.now());
        const QString path = folder_.filePath(QString("%1.rle").arg(++saves_));
        editor_.document.whenDrafted(
            [this, path, expected = naive_.now().snapshot()](const Document::Drafts& drafts) {
                ++savesUnderWay_;
                editor_.document.save(drafts.shown, path, {}, [this, path, expected] {
                    --savesUnderWay_;
                    QVERIFY(readPatternFile(path.toStdString()).snapshot == expected);
                });
            });
        awaitFiles();
    }

    static std::optional<Snapshot> recovered() {
        const QFileInfoList files = QDir(RecoveryFile::folder()).entryInfoList({"*.recovery"});
        if (files.isEmpty())
            return std::nullopt;
        return RecoveryFile(files.first().filePath()).read().snapshot;
    }

    // However far behind the worker is, the recovery file holds a world that once was.
    void protect() {
        editor_.document.protect([] {});
        awaitFiles();
        if (const auto kept = recovered())
            QVERIFY(std::ranges::count(everEdited_, *kept) > 0);
    }

    void check() {
        model_.pause();
        bool isProtected = false;
        editor_.document.protect([&] { isProtected = true; });
        while (!isProtected || !model_.isCaughtUp()) {
            work();
            takeFrame();
        }
        protect();
        QCOMPARE(model_.pattern(), naive_.now().snapshot().pattern);
        QVERIFY(model_.snapshot() == naive_.now().snapshot());
        QCOMPARE(model_.selection().mask, Pattern::filled(selected_));
        QCOMPARE(editor_.document.isModified(), naive_.isModified());
        QVERIFY(recovered() ==
                (naive_.isModified() ? std::optional(naive_.edited().snapshot()) : std::nullopt));
    }

    QTemporaryDir folder_;
    PatternEditor editor_{{}, nullptr, LifeModel::Drive::ByHand};
    LifeModel& model_ = editor_.model;
    Worker& worker_ = model_.worker();
    CommandNumber worked_ = 0;
    int saves_ = 0;
    int savesUnderWay_ = 0;

    NaiveDocument naive_;
    Rect selected_;
    std::vector<Snapshot> everEdited_{Snapshot()};
};

class InterleavingTest : public QObject {
    Q_OBJECT

private slots:
    void aFrameThatIsLateChangesNothing_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("population");
        QTest::newRow("a click before an undo's frame")
            << "draw 0 0 2 1, check, undo, draw 9 9 1 1, protect" << 1;
        QTest::newRow("drawing while it runs")
            << "draw 0 0 2 1, check, play, work, frame, work, work, work, draw 9 9 1 1, protect"
            << 5;
        QTest::newRow("a move before a step's frame")
            << "draw 1 0 1 1, draw 2 1 1 1, draw 0 2 1 1, draw 1 2 1 1, draw 2 2 1 1, "
               "select -1 -1 5, check, step, move 20 0"
            << 5;
        QTest::newRow("a state of a rule that is being undone")
            << "rule 1, check, undo, draw 0 0 1 3, protect" << 1;
        QTest::newRow("a save before an undo's frame") << "draw 0 0 2 1, check, undo, save" << 0;
        QTest::newRow("another selection before a fill has ended")
            << "draw 20 20 2 1, select 0 0 8, check, fill 1, select 19 19 4"
            << 4 + static_cast<int>(makeSoup({0, 0, 8, 8}, SoupRecipe{.seed = 1}).population());
    }
    void aFrameThatIsLateChangesNothing() {
        QFETCH(QString, script);
        QFETCH(int, population);
        Twins twins;
        for (const QString& step : (script + ", check").split(','))
            twins.act(step);
        QCOMPARE(static_cast<int>(twins.population()), population);
    }

    void anyOrderAgreesWithANaiveDocument_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void anyOrderAgreesWithANaiveDocument() {
        QFETCH(int, seed);
        std::mt19937_64 random(seed);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const QStringList plain{"step", "step", "back",  "undo",  "undo", "redo",    "play",
                                "play", "save", "frame", "frame", "save", "protect", "check"};
        Twins twins;
        QStringList script;
        const auto act = [&](const QString& step) {
            script << step;
            twins.act(step);
        };
        for (int turn = 0; turn < 200; ++turn) {
            const int choice = below(40);
            const QString place = QString("%1 %2").arg(below(9) - 2).arg(below(9) - 2);
            if (choice < 6) {
                act(QString("draw %1 %2 %3").arg(place).arg(1 + below(3)).arg(below(4)));
            } else if (choice < 8) {
                act(QString("select %1 %2").arg(place).arg(below(7)));
            } else if (choice < 10) {
                act("move " + place);
            } else if (choice < 13) {
                act(QStringList{"fill %1", "rule %1", "fill %1", "rule %1", "clear %1"}[below(5)]
                        .arg(below(2)));
            } else if (choice < 25) {
                act(plain[below(static_cast<int>(plain.size()))]);
            } else if (!twins.isRunningOn()) {
                act("work");
            } else {
                // A pause returns to the frame on show, unless an edit has landed since.
                act("work");
                act(below(2) == 0 ? "frame" : QString("draw %1 -500 1 1").arg(turn * 10));
            }
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(script.last(std::min<qsizetype>(script.size(), 40)).join(", ")));
        }
        act("check");
    }
};

LIFEBOAT_TEST(InterleavingTest)

} // namespace lifeboat

#include "interleaving_test.moc"
