#pragma once

#include "analysis/population_log.h"
#include "model/background_job.h"
#include "model/life_model.h"

namespace lifeboat {

/// The populations along one model's timeline. It is the model's child, so it outlasts a change of
/// tab. Call it from the GUI thread only.
class PopulationRecord : public QObject {
    Q_OBJECT

public:
    /// The model's record, which starts at the first call.
    static PopulationRecord* of(LifeModel* model);

    const PopulationLog& log() const { return log_; }
    /// A fast run shows only some generations. This measures those since the last edit on a copy.
    void fillGaps(BackgroundJob& job);

signals:
    void changed();

private:
    explicit PopulationRecord(LifeModel* model);
    void takeFrame();

    LifeModel* model_;
    PopulationLog log_;
    RevisionId head_;
    std::optional<Snapshot> sinceEdit_; ///< The earliest moment seen that has every edit in it.
    Generation filledTo_ = 0;
};

} // namespace lifeboat
