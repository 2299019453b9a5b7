#pragma once

#include "panels/discover/soup_exhibits.h"
#include "picture/theme.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;
class QToolButton;

namespace lifeboat {

class FindingGallery;
class SoupOptions;

/// The Discover panel's page for searching soups.
class SoupPage : public QWidget {
    Q_OBJECT

public:
    SoupPage();

    SoupHunt& hunt() { return hunt_; }
    SoupOptions& options() const { return *options_; }
    /// With the options as they stand. It says so if they are wrong.
    void search();
    void setTheme(const Theme& theme);

signals:
    void openRequested(const lifeboat::SoupLead& lead);
    void pickUpRequested(const lifeboat::Snapshot& cells);
    void optionsShown();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum View { Objects, OddSoups, Collected };

    void layOut();
    /// Shows any Error that it throws beside the options.
    void attempt(const std::function<void()>& action);
    void showStatus();
    void showView();
    void showFindings();
    QString emptyText() const;

    SoupHunt hunt_;
    std::string usualSeed_ = newSoupSeed();
    bool optionsEdited_ = false; ///< Since the search began.
    SoupExhibits exhibits_;
    QPushButton* button_;
    QToolButton* more_;
    SoupOptions* options_;
    QLabel* mistake_;
    QLabel* status_;
    QButtonGroup* views_;
    FindingGallery* gallery_;
};

} // namespace lifeboat
