#include "panels/analysis/settle_watcher.h"

#include "analysis/census.h"
#include "common/number_text.h"

#include <QElapsedTimer>

namespace lifeboat {

void SettleWatcher::setModel(LifeModel* model) {
    if (model_)
        model_->disconnect(this);
    model_ = model;
    if (model) {
        connect(model, &LifeModel::changed, this, &SettleWatcher::followModel);
        connect(model, &LifeModel::edited, this, &SettleWatcher::forget);
        connect(model, &LifeModel::runningChanged, this, [this](bool running) {
            runFrom_ = model_->generation();
            if (!running && job_.isRunning()) {
                job_.cancel();
                nextCheck_ = 0;
            }
        });
    }
    forget();
}

void SettleWatcher::setEnabled(bool enabled) {
    enabled_ = enabled;
    forget();
}

void SettleWatcher::forget() {
    job_.cancel();
    start_.reset();
    settlesAt_.reset();
    if (model_) {
        runFrom_ = model_->generation();
        followModel();
    }
}

void SettleWatcher::followModel() {
    // Edits that lie ahead on the timeline would change the answer.
    const Frame& frame = model_->frame();
    if (!enabled_ || frame.revision != frame.head || frame.head != model_->confirmed().head)
        return;
    const Generation now = model_->generation();
    if (!start_ || now < start_->generation) {
        job_.cancel();
        start_ = model_->snapshot();
        settlesAt_.reset();
        nextCheck_ = seen_ = now;
    }
    const Generation before = std::exchange(seen_, now);
    if (settlesAt_)
        stopIfPassed(before);
    else if (model_->isRunning() && now >= nextCheck_ && !job_.isRunning() &&
             breather_.hasExpired())
        check();
}

void SettleWatcher::check() {
    nextCheck_ = model_->generation() + settleLookAhead / 2;
    QElapsedTimer clock;
    clock.start();
    job_.start([now = model_->snapshot(),
                start = *start_](Progress& progress) { return checkSettled(now, start, progress); },
               [this, clock](std::optional<Generation> settlesAt) {
                   breather_.setRemainingTime(4 * clock.elapsed());
                   settlesAt_ = settlesAt;
                   if (settlesAt && model_)
                       stopIfPassed(std::max(runFrom_, start_->generation));
               });
}

void SettleWatcher::stopIfPassed(Generation from) {
    const Generation when = *settlesAt_;
    if (!model_->isRunning() || from >= when || model_->generation() < when)
        return;
    const QString text = model_->pattern().empty() ? tr("Everything died at generation %1.")
                                                   : tr("Settled at generation %1.");
    model_->goTo(when);
    emit message(text.arg(groupedNumber(when)));
}

} // namespace lifeboat
