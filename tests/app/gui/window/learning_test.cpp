#include "app/gui/window/window_driver.h"
#include "lessons/achievements.h"
#include "panels/learn/task_page.h"
#include "panels/library/gallery.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>

namespace lifeboat {

class LearningTest : public WindowDriver {
    Q_OBJECT

    void toggle(const Pattern& cells) const {
        for (const Cell& cell : cells.cells())
            click(cell.position);
    }
    void runUntil(const QString& verdict) const {
        model().setSpeed(500);
        clickText("Run It");
        QTRY_COMPARE_WITH_TIMEOUT(labelText("verdict"), verdict, 60'000);
    }
    void choose(const QString& title) const {
        press("F9");
        auto* list = window_->findChild<QListWidget*>("tasks");
        QListWidgetItem* item = list->findItems(title, Qt::MatchExactly).value(0);
        QVERIFY(item);
        QCoreApplication::processEvents();
        list->scrollToItem(item);
        clickWidget(list->viewport(), list->visualItemRect(item).center());
        QCoreApplication::processEvents();
    }

private slots:
    void aLessonsButtonStaysByItsWordsInATallWindow() {
        launch();
        window_->resize(1200, 2000);
        clickText("Take a Lesson");
        const auto* page = window_->findChild<TaskPage*>();
        QTRY_VERIFY(page->height() > 1500);
        QTRY_VERIFY(page->findChild<QPushButton*>()->y() < 500);
    }

    void everyLessonIsPlayedByMouse() {
        struct Lesson {
            QString title;
            Pattern wrong; ///< The cells to click; then those that mend it.
            QString why;
            Pattern mend;
        };
        const Lesson lessons[] = {
            {"Loneliness", picture("o", {1, 0}), "dies: it has 1 live neighbour, which is too few",
             picture("o", {-1, 0})},
            {"Crowding", picture("oo", {-1, -1}),
             "dies: it has 4 live neighbours, which is too many", picture("o", {1, -1})},
            {"Birth", picture("oo", {-1, -1}), "stays dead: it has 2 live neighbours",
             picture("o", {1, 1})},
            {"A still life", picture("o", {2, 2}), "which is too few", picture("o./.o", {1, 1})},
            {"A blinker", picture("oo./..o"), "which is too few", picture("o/o", {2, 0})},
            {"A glider", picture("o../..o/ooo"), "the ringed cell dies", picture("oo")},
            {"A gun", picture("o", {36, 4}), "the ringed cell dies",
             picture("oo./oo./..o", {34, 2})}};
        launch();
        clickText("Take a Lesson");
        for (const Lesson& lesson : lessons) {
            QCOMPARE(editor().document.title(), lesson.title);
            QCoreApplication::processEvents();
            QVERIFY(view().navigator.cellSize() >= 12);
            toggle(lesson.wrong);
            runUntil("Not yet");
            QVERIFY2(labelText("reason").contains(lesson.why), qPrintable(labelText("reason")));
            clickText("Try Again");
            caughtUp();
            toggle(lesson.mend);
            runUntil("Well done!");
            clickText("Next");
        }
        QCoreApplication::processEvents();
        click({14, 7});
        runUntil("Not yet");
        clickText("Try Again");
        caughtUp();
        click({10, 10});
        runUntil("Well done!");
        clickText("Next");

        QCOMPARE(documents().editors().size(), 1);
        QTRY_VERIFY(std::ranges::all_of(builtInTasks(), [](const Task& task) {
            return Achievements::load().best(task).has_value() == task.isLesson();
        }));
        QVERIFY(QDir(RecoveryFile::folder()).isEmpty());
        press("Ctrl+Q");
        QTRY_VERIFY(!window_->isVisible());
    }

    void aChallengeRefusesCheatsAndKeepsTheBest() {
        launchWith({});
        choose("Kill a glider");
        click({6, 6});
        QCOMPARE(caughtUp(), glider());
        clickButton("step");
        QTRY_COMPARE(labelText("verdict"), "That does not count");
        click({1, 1}); // In mid-run, a click only goes back.
        QCOMPARE(caughtUp(), glider());

        press("Right Ctrl+A Del");
        QVERIFY(caughtUp().empty());
        QTRY_VERIFY(labelText("reason").contains("mid-run"));

        for (const auto& [cell, best] :
             {std::pair(Point{2, 3}, "9."), {{1, 1}, "4. That is a new record."}}) {
            clickText("Start Again");
            caughtUp();
            click(cell);
            runUntil("Well done!");
            QCOMPARE(labelText("best"), QString("Your best: done by generation ") + best);
        }
    }

    void theWelcomeIsClosedOnceAndHelpBringsItBack() {
        launch();
        const auto card = [this] { return window_->findChild<QWidget*>("welcome"); };
        QVERIFY(card()->isVisible() && model().isRunning());
        QVERIFY(workspace().settings().theme.style == CanvasStyle::Age);
        clickText("Close the welcome");
        launch();
        QVERIFY(!card()->isVisible());
        window_->actions()["welcome"]->trigger();
        clickText("Surprise Me");
        QVERIFY(!card()->isVisible() && model().isRunning() && editor().copyOf.startsWith("lib:"));
        window_->actions()["manual"]->trigger();
        QVERIFY(window_->findChild<QTextBrowser*>()->toPlainText().startsWith("Using the editor"));
    }

    void aWordComesToLifeAndTheGalleryTours() {
        launchWith({});
        window_->actions()["typeWord"]->trigger();
        QVERIFY(dialog());
        type("OO");
        answer("Bring It to Life");
        const Pattern word = caughtUp();
        const Rect box = word.bounds();
        const Pattern first = word.cropped({box.x, box.y, box.width / 2, box.height});
        QVERIFY(box.height >= 8 && word.population() == 2 * first.population());
        QTRY_VERIFY(model().generation() > 0);

        window_->actions()["gallery"]->trigger();
        auto* gallery = qobject_cast<Gallery*>(dialog());
        QVERIFY(gallery && gallery->isFullScreen());
        QCOMPARE(labelText("sight"), "Glider");
        QTRY_VERIFY(gallery->findChild<Canvas*>()->view().model.generation() > 0);
        press("Right");
        QCOMPARE(labelText("sight"), "Gosper glider gun");
        press("Return");
        QCOMPARE(editor().document.title(), "Gosper glider gun");
    }
};

LIFEBOAT_TEST(LearningTest)

} // namespace lifeboat

#include "learning_test.moc"
