#include "panels/learn/task_page.h"

#include "common/action_button.h"
#include "common/icons.h"
#include "common/plain_text.h"
#include "common/snug_scroll_area.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace lifeboat {
namespace {

QPushButton* pageButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString placeOf(const Task& task) {
    const QList<Task>& all = builtInTasks();
    if (!task.isLesson())
        return TaskPage::tr("Challenge, %1").arg(task.level);
    return TaskPage::tr("Lesson %1 of %2")
        .arg(&task - all.data() + 1)
        .arg(std::ranges::count_if(all, &Task::isLesson));
}

} // namespace

TaskPage::TaskPage()
    : place_(plainLabel({}, Tone::Quiet)), title_(wrappedLabel(Tone::Heading)),
      text_(wrappedLabel()), hint_(wrappedLabel(Tone::Quiet)),
      verdict_(wrappedLabel(Tone::Heading)), reason_(wrappedLabel()),
      best_(wrappedLabel(Tone::Quiet)), main_(pageButton({})), hintButton_(pageButton(tr("Hint"))) {
    auto* back = new QAction(icon("chevron-left"), tr("Lessons and Challenges"), this);
    auto* top = new QHBoxLayout;
    top->addWidget(actionButton(back));
    top->addWidget(place_, 1);

    auto* words = new QWidget;
    auto* story = new QVBoxLayout(words);
    story->setContentsMargins({});
    story->setSpacing(8);
    for (QLabel* label : {title_, text_, hint_, verdict_, reason_, best_})
        story->addWidget(label);
    story->addStretch();
    verdict_->setObjectName("verdict");
    reason_->setObjectName("reason");
    best_->setObjectName("best");

    main_->setProperty("primary", true);
    main_->setMinimumHeight(2 * fontMetrics().height());
    hintButton_->setIcon(icon("lightbulb"));
    QPushButton* again = pageButton(tr("Start Again"));
    auto* others = new QHBoxLayout;
    others->addWidget(hintButton_);
    others->addWidget(again);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 0, 10, 10);
    column->addLayout(top);
    column->addWidget(new SnugScrollArea(words), 1);
    column->addSpacing(8);
    column->addWidget(main_);
    column->addLayout(others);
    column->addStretch();

    connect(back, &QAction::triggered, this, &TaskPage::listRequested);
    connect(main_, &QPushButton::clicked, this, &TaskPage::takeMainStep);
    connect(hintButton_, &QPushButton::clicked, hint_, &QWidget::show);
    connect(again, &QPushButton::clicked, this, [this] {
        if (attempt_)
            attempt_->startAgain();
    });
}

void TaskPage::showAttempt(Attempt& attempt, const QString& best) {
    const Task& task = attempt.task;
    if (std::exchange(attempt_, &attempt) != &attempt) {
        hint_->hide();
        connect(&attempt.view.model, &LifeModel::changed, this, &TaskPage::showMainStep,
                Qt::UniqueConnection);
        connect(&attempt.view.model, &LifeModel::runningChanged, this, &TaskPage::showMainStep,
                Qt::UniqueConnection);
    }
    place_->setText(placeOf(task));
    title_->setText(task.title);
    text_->setText(task.text);
    hint_->setText(task.hint);
    best_->setText(best);
    best_->setVisible(!best.isEmpty());

    const std::optional<Judgement>& judgement = attempt.judgement();
    const bool passed = attempt.stage() == Attempt::Stage::Passed;
    verdict_->setVisible(judgement.has_value());
    reason_->setVisible(judgement.has_value());
    text_->setVisible(!passed);
    if (passed)
        hint_->hide();
    verdict_->setForegroundRole(passed ? QPalette::Link : QPalette::WindowText);
    verdict_->setText(!judgement                                       ? QString()
                      : passed                                         ? tr("Well done!")
                      : judgement->result == Judgement::Result::Unfair ? tr("That does not count")
                                                                       : tr("Not yet"));
    reason_->setText(!judgement ? QString()
                     : passed   ? (judgement->text + "\n\n" + task.praise).trimmed()
                                : judgement->text);
    showMainStep();
}

void TaskPage::showMainStep() {
    if (!attempt_)
        return;
    const QStringList byStage{tr("Run It"), tr("Running…"), tr("Try Again"), tr("Next")};
    main_->setEnabled(attempt_->stage() != Attempt::Stage::Running);
    main_->setText(byStage[static_cast<int>(attempt_->stage())]);
}

void TaskPage::takeMainStep() {
    if (!attempt_)
        return;
    if (attempt_->stage() == Attempt::Stage::Passed)
        emit nextRequested();
    else if (attempt_->stage() == Attempt::Stage::Drawing)
        attempt_->run();
    else
        attempt_->tryAgain();
}

} // namespace lifeboat
