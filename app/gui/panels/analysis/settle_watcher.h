#pragma once

#include "model/background_job.h"
#include "model/life_model.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace lifeboat {

/// Stops a run at the very generation where it settles. A pattern that had settled before the run
/// began is left to play. It has no timer, and works only while the model runs.
class SettleWatcher : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// May be null.
    void setModel(LifeModel* model);

public slots:
    /// It is off at first.
    void setEnabled(bool enabled);

signals:
    void message(const QString& text);

private:
    void forget();
    void followModel();
    void check();
    /// Stops the run if it has come to the settling since generation `from`.
    void stopIfPassed(Generation from);

    QPointer<LifeModel> model_;
    bool enabled_ = false;
    BackgroundJob job_;
    std::optional<Snapshot> start_; ///< The earliest moment seen since the last edit.
    std::optional<Generation> settlesAt_;
    Generation seen_ = 0;
    Generation runFrom_ = 0;
    Generation nextCheck_ = 0;
    QDeadlineTimer breather_; ///< Leaves most of the machine to the run.
};

} // namespace lifeboat
