#pragma once

#include "model/background_job.h"
#include "picture/theme.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace lifeboat {

class ColliderButton;
class CollisionPlacer;
class FindingGallery;
class Workspace;
struct DiscoverSite;
struct Finding;
struct Sweep;

/// Sweeps the collisions of two patterns, and shows the results that are wanted.
class CollisionsPage : public QWidget {
    Q_OBJECT

public:
    explicit CollisionsPage(Workspace& workspace);

    BackgroundJob& job() { return job_; }
    void setTheme(const Theme& theme);
    /// Sweeps the two patterns on show.
    void start();
    void fireGliderAtSelection();

private:
    void listObjects();
    void showResults();
    void showStatus();
    void open(const Finding& finding);
    void place(const Finding& finding);

    Workspace& workspace_;
    ColliderButton* target_;
    ColliderButton* bullet_;
    QPushButton* start_;
    QComboBox* leaves_;
    QCheckBox* unharmed_;
    QLabel* status_;
    FindingGallery* gallery_;

    std::shared_ptr<const Sweep> sweep_; ///< Null until the first findings come.
    QString title_;
    QPointer<CollisionPlacer> placer_; ///< While the target's own document is open.
    BackgroundJob job_;
};

void plugCollisions(const DiscoverSite& site);

} // namespace lifeboat
