#pragma once

#include "analysis/census.h"
#include "model/background_job.h"
#include "model/life_model.h"
#include "picture/theme.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace lifeboat {

/// Counts what a document settles into. An edit, or another document, clears the count, and hiding
/// the panel gives up one that is under way.
class CensusPanel : public QWidget {
    Q_OBJECT

public:
    explicit CensusPanel(QWidget* parent = nullptr);

    /// May be null.
    void setModel(LifeModel* model);
    QSize sizeHint() const override { return {260, 380}; }

public slots:
    void takeCensus();
    void setTheme(const lifeboat::Theme& theme);

signals:
    /// Sent once the model has reached the generation counted, and with no cells when it leaves.
    void highlightRequested(const lifeboat::Pattern& cells);

protected:
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void clear();
    void showSummary();
    void showObjects();
    void choose(int row);
    void followModel();

    QPointer<LifeModel> model_;
    BackgroundJob job_;
    Theme theme_ = Theme::make();
    Rule rule_;
    Census census_;
    std::optional<Pattern> awaited_; ///< To highlight when the model arrives.
    bool highlighting_ = false;
    QLabel* headline_;
    QLabel* note_;
    QTreeWidget* list_;
    QPushButton* button_;
};

} // namespace lifeboat
