#pragma once

#include "editing/live_count.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace lifeboat {

class ActionRegistry;
class Workspace;

/// Generation, population, the cell under the pointer, rule, world, a pinned engine and zoom. A
/// click on one of the last four changes it.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Workspace& workspace, const ActionRegistry& actions, QWidget* activity);

protected:
    bool event(QEvent* event) override;

private:
    QLabel* addFigure(const char* name);
    QToolButton* addSetting(const char* name, QAction* change);
    void showFrame();
    void showFigures();
    void showEngine(const QString& id);
    void showRule(const Rule& rule);
    void showZoom();

    const Workspace& workspace_;
    std::optional<Rule> shownRule_; ///< Spelling a rule is too slow for every frame.
    std::optional<QString> shownEngine_;
    LiveCount live_;
    QLabel* generation_;
    QLabel* population_;
    QLabel* pointer_;
    QToolButton* step_ = nullptr;
    QToolButton* rule_ = nullptr;
    QToolButton* world_ = nullptr;
    QToolButton* engine_ = nullptr;
    QToolButton* zoom_ = nullptr;
};

} // namespace lifeboat
