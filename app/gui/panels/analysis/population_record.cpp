#include "panels/analysis/population_record.h"

#include <QPointer>

namespace lifeboat {

PopulationRecord* PopulationRecord::of(LifeModel* model) {
    auto* record = model->findChild<PopulationRecord*>();
    return record ? record : new PopulationRecord(model);
}

PopulationRecord::PopulationRecord(LifeModel* model)
    : QObject(model), model_(model), head_(model->confirmed().head) {
    connect(model, &LifeModel::changed, this, &PopulationRecord::takeFrame);
    takeFrame();
}

void PopulationRecord::takeFrame() {
    const Frame& frame = model_->confirmed();
    const Generation now = frame.snapshot.generation;
    if (frame.head != head_) {
        // An edit starts a new future. Undo returns to where that was, and takes the future away.
        log_.discard(frame.head > head_ ? std::min(now, frame.revisedAt) : now, frame.head);
        head_ = frame.head;
        sinceEdit_.reset();
    }
    if (frame.revision == frame.head && (!sinceEdit_ || now < sinceEdit_->generation)) {
        sinceEdit_ = frame.snapshot;
        filledTo_ = now;
    }
    log_.record(now, {frame.snapshot.pattern.population(), frame.revision});
    emit changed();
}

void PopulationRecord::fillGaps(BackgroundJob& job) {
    const Generation end = log_.samples().rbegin()->first;
    if (job.isRunning() || !sinceEdit_ || end <= filledTo_ ||
        !log_.hasGaps(sinceEdit_->generation, end))
        return;
    job.start(
        [start = *sinceEdit_, end](Progress& progress) {
            return measurePopulations(start, end, std::chrono::seconds(5), progress);
        },
        [self = QPointer(this), head = head_, end](const auto& measured) {
            if (!self || self->head_ != head)
                return;
            self->filledTo_ = end;
            for (const auto& [generation, population] : measured)
                self->log_.record(generation, {population, head});
            emit self->changed();
        });
}

} // namespace lifeboat
