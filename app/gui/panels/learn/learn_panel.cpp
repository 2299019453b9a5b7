#include "panels/learn/learn_panel.h"

#include "common/icons.h"
#include "common/write_aside.h"
#include "panels/learn/task_page.h"
#include "shell/panel_site.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace lifeboat {

LearnPanel::LearnPanel(Workspace& workspace)
    : workspace_(workspace), listPage_(new QWidget), list_(new QListWidget), page_(new TaskPage) {
    list_->setObjectName("tasks");
    list_->setAccessibleName(tr("Lessons and challenges"));
    list_->setFrameShape(NoFrame);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({16, 16});
    auto* blank = new QPushButton(tr("New Pattern"));
    blank->setFocusPolicy(Qt::TabFocus);
    connect(blank, &QPushButton::clicked, this, &LearnPanel::newPatternRequested);
    auto* column = new QVBoxLayout(listPage_);
    column->setContentsMargins(4, 0, 4, 10);
    column->addWidget(list_, 1);
    column->addWidget(blank, 0, Qt::AlignHCenter);
    addWidget(listPage_);
    addWidget(page_);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(list_, signal, this, [this](const QListWidgetItem* item) {
            if (const QVariant index = item->data(Qt::UserRole); index.isValid())
                start(builtInTasks()[index.toInt()]);
        });
    connect(page_, &TaskPage::listRequested, this, &LearnPanel::showList);
    connect(page_, &TaskPage::nextRequested, this, [this] {
        const Task& done = attempt_->task;
        const Task* next = &done + 1;
        if (&done != &builtInTasks().last() && next->isLesson() == done.isLesson())
            start(*next);
        else
            showList();
    });
    workspace.follow({}, this, [this] {
        if (attempt_ && &attempt_->view == &workspace_.view()) {
            showAttempt();
            emit wanted();
        } else if (currentWidget() == page_) {
            showList();
        }
    });
}

void LearnPanel::showEvent(QShowEvent* event) {
    QStackedWidget::showEvent(event);
    if (list_->count() == 0 && currentWidget() == listPage_)
        showList();
}

void LearnPanel::showList() {
    if (!achievements_)
        achievements_ = Achievements::load();
    list_->ensurePolished();
    list_->clear();
    std::optional<QString> level;
    for (int index = 0; index < builtInTasks().size(); ++index) {
        const Task& task = builtInTasks()[index];
        if (task.level != std::exchange(level, task.level)) {
            auto* heading = new QListWidgetItem(
                task.isLesson() ? tr("Lessons") : tr("Challenges: %1").arg(task.level), list_);
            heading->setFlags(Qt::NoItemFlags);
        }
        const bool passed = achievements_->best(task).has_value();
        auto* item = new QListWidgetItem(passed ? icon("check") : blankIcon(), task.title, list_);
        item->setData(Qt::UserRole, index);
        item->setData(Qt::AccessibleDescriptionRole, passed ? tr("Passed") : QString());
        item->setToolTip(bestOf(task));
    }
    setCurrentWidget(listPage_);
}

void LearnPanel::startNextLesson() {
    showList();
    const QList<Task>& all = builtInTasks();
    const auto open = std::ranges::find_if(
        all, [this](const Task& task) { return task.isLesson() && !achievements_->best(task); });
    start(open == all.end() ? all.first() : *open);
}

void LearnPanel::start(const Task& task) {
    OpenDocuments& documents = workspace_.documents();
    const QPointer<Attempt> last = std::exchange(attempt_, nullptr);
    setCurrentWidget(listPage_);
    // The last task's tab goes first, so that the new one is not numbered after it.
    if (last && last->view.editor.document.isScratch()) {
        documents.remove(last->view.editor);
    } else if (last) {
        last->view.setGuide({});
        last->deleteLater();
    }
    documents.add({{task.start}, {task.title.toStdString()}});
    emit wanted();
    attempt_ = new Attempt(task, workspace_.view());
    isNewBest_ = false;
    connect(attempt_, &Attempt::passed, this,
            [this, &task](std::int64_t score) { notePass(task, score); });
    connect(attempt_, &Attempt::changed, this, &LearnPanel::showAttempt);
    showAttempt();
}

void LearnPanel::showAttempt() {
    if (!attempt_ || &attempt_->view != &workspace_.view())
        return;
    isNewBest_ = isNewBest_ && attempt_->judgement();
    const QString best = bestOf(attempt_->task);
    page_->showAttempt(*attempt_, isNewBest_ ? tr("%1 That is a new record.").arg(best) : best);
    setCurrentWidget(page_);
    if (attempt_->judgement() && visibleRegion().isEmpty())
        emit wanted();
}

QString LearnPanel::bestOf(const Task& task) const {
    const auto best = achievements_->best(task);
    if (!best || task.isLesson())
        return {};
    const QStringList forms{tr("Your best: %L1 cells."), tr("Your best: done by generation %L1."),
                            tr("Your best: %L1 generations."),
                            tr("Your best: a population of %L1.")};
    return forms[static_cast<int>(task.measure)].arg(*best);
}

void LearnPanel::notePass(const Task& task, std::int64_t score) {
    const bool hadOne = achievements_->best(task).has_value();
    if (!achievements_->note(task, score))
        return;
    isNewBest_ = hadOne && !task.isLesson();
    writeAside(
        this,
        [task, score](Progress&) {
            Achievements::store(task, score);
            return true;
        },
        [](bool) {},
        [this](const QString& why) {
            workspace_.notify(tr("Your progress was not kept: %1").arg(why));
        });
}

void plugLearn(const PanelSite& site) {
    auto* panel = new LearnPanel(site.shell.workspace);
    site.dock->setWidget(panel);
    QObject::connect(panel, &LearnPanel::wanted, site.dock,
                     [dock = site.dock, &actions = site.shell.actions] {
                         dock->bringUp();
                         if (!actions["pencil"]->isChecked())
                             actions["pencil"]->trigger();
                     });
    QObject::connect(panel, &LearnPanel::newPatternRequested, site.dock,
                     [dock = site.dock, &actions = site.shell.actions] {
                         dock->close();
                         actions["blankPage"]->trigger();
                     });
    site.shell.actions.add(site.menu, {"nextLesson", LearnPanel::tr("Take a &Lesson")},
                           [panel] { panel->startNextLesson(); });
    site.shell.actions.add(
        site.menu, {"learn", LearnPanel::tr("Lessons and &Challenges"), "F9", "graduation-cap"},
        [dock = site.dock, panel] {
            panel->showList();
            dock->bringUp();
        });
}

} // namespace lifeboat
