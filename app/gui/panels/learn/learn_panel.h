#pragma once

#include "lessons/achievements.h"
#include "panels/learn/attempt.h"
#include "shell/workspace.h"

#include <QStackedWidget>

class QListWidget;

namespace lifeboat {

struct PanelSite;
class TaskPage;

/// The list of lessons and challenges, or the one whose tab is in front. It reads nothing until it
/// is first wanted.
class LearnPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit LearnPanel(Workspace& workspace);

    QSize sizeHint() const override { return {260, 400}; }
    /// Gives it a tab, in place of the last task's.
    void start(const Task& task);
    /// The first lesson not yet passed, or else the very first.
    void startNextLesson();
    void showList();

signals:
    /// A task's tab has come to the front, or a try has been judged.
    void wanted();
    void newPatternRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showAttempt();
    void notePass(const Task& task, std::int64_t score);
    QString bestOf(const Task& task) const;

    Workspace& workspace_;
    QWidget* listPage_;
    QListWidget* list_;
    TaskPage* page_;
    QPointer<Attempt> attempt_;
    std::optional<Achievements> achievements_;
    bool isNewBest_ = false;
};

void plugLearn(const PanelSite& site);

} // namespace lifeboat
