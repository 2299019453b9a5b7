#include "model/life_model.h"

#include "engines/engine.h"
#include "model/worker.h"

namespace lifeboat {

using namespace std::chrono_literals;

LifeModel::LifeModel(const Snapshot& start, QObject* parent)
    : QObject(parent), worker_(std::make_unique<Worker>(start, [this] {
          QMetaObject::invokeMethod(this, "scheduleFrame", Qt::QueuedConnection);
      })) {
    frame_.snapshot = frame_.edited = start;
    frame_.earliest = frame_.furthest = frame_.lastEdit = start.generation;

    // A running world shows no more frames than a screen can.
    frameGap_.setSingleShot(true);
    frameGap_.setTimerType(Qt::PreciseTimer);
    frameGap_.setInterval(12ms);
    connect(&frameGap_, &QTimer::timeout, this, [this] {
        if (frameWaiting_)
            takeFrame();
    });
    busyDelay_.setSingleShot(true);
    busyDelay_.setInterval(300ms);
    connect(&busyDelay_, &QTimer::timeout, this, [this] { emit busyChanged(busy_ = true); });
    worker_->setSpeed(speed_);
}

LifeModel::~LifeModel() = default;

bool LifeModel::isSettled() const {
    return frame_.commandsDone == worker_->commandsPosted() && !frame_.travelling;
}

double LifeModel::busyFraction() const {
    return worker_->fraction();
}

void LifeModel::scheduleFrame() {
    frameWaiting_ = true;
    if (!frameGap_.isActive() || !running_)
        takeFrame();
}

void LifeModel::takeFrame() {
    frameWaiting_ = false;
    std::optional<Frame> frame = worker_->takeFrame();
    if (!frame)
        return;
    const QString failure = frame->failure;
    if (frame->commandsDone >= staleBefore_) {
        std::erase_if(pending_,
                      [&](const PendingEdit& each) { return each.id <= frame->commandsDone; });
        for (const PendingEdit& each : pending_) {
            frame->snapshot = frame->edited = each.edit.appliedTo(frame->snapshot);
            frame->revision = frame->head = each.id;
            frame->undoLabel = frame_.undoLabel;
        }
        const bool editsDiffer = frame->head != frame_.head;
        frame_ = std::move(*frame);
        if (running_)
            frameGap_.start();
        keepEngineAble(snapshot());
        if (frame_.commandsDone == worker_->commandsPosted())
            noteRunning(frame_.running);
        if (isSettled()) {
            busyDelay_.stop();
            if (std::exchange(busy_, false))
                emit busyChanged(false);
        }
        emit changed();
        if (editsDiffer)
            emit edited();
    }
    if (!failure.isEmpty())
        emit failed(failure);
}

void LifeModel::showEdited(const Snapshot& snapshot, const QString& label) {
    frame_.snapshot = frame_.edited = snapshot;
    frame_.revision = frame_.head = worker_->commandsPosted();
    frame_.lastEdit = frame_.furthest = snapshot.generation;
    frame_.undoLabel = label;
    frame_.redoLabel.clear();
    emit changed();
    emit edited();
}

void LifeModel::edit(const Gesture& gesture, const Edit& edit) {
    const Snapshot result = edit.appliedTo(snapshot());
    if (!running_ && isSettled() && result == snapshot())
        return;
    keepEngineAble(result);
    worker_->edit(gesture, edit);
    pending_.push_back({worker_->commandsPosted(), edit});
    showEdited(result, gesture.label);
}

void LifeModel::restart(const QString& label, const Pattern& cells) {
    const Snapshot start{cells.cropped(snapshot().topology.bounds()), snapshot().rule,
                         snapshot().topology};
    if (!running_ && isSettled() && start == snapshot())
        return;
    worker_->restart(beginGesture(label), start);
    staleBefore_ = worker_->commandsPosted();
    frame_.earliest = 0;
    frame_.edits.clear();
    showEdited(start, label);
}

void LifeModel::noteRunning(bool running) {
    if (running != std::exchange(running_, running))
        emit runningChanged(running);
}

void LifeModel::setRunning(bool running) {
    if (running == running_ && !frame_.travelling)
        return;
    if (running) {
        worker_->play();
    } else {
        worker_->pause(frame_);
        staleBefore_ = worker_->commandsPosted();
        frame_.travelling = false;
    }
    noteRunning(running);
}

void LifeModel::setSpeed(double generationsPerSecond) {
    const double speed = std::clamp(generationsPerSecond, slowestSpeed, fullSpeed);
    if (speed == std::exchange(speed_, speed))
        return;
    worker_->setSpeed(speed);
    emit speedChanged(speed);
}

void LifeModel::setEngine(const QString& name) {
    engineChoice_ = name;
    worker_->setEngine(name.toStdString());
}

void LifeModel::keepEngineAble(const Snapshot& world) {
    if (!engineCanRun(engineChoice_.toStdString(), world.rule, world.topology))
        setEngine("auto");
}

void LifeModel::rest() {
    pause();
    setEngine(engineChoice_);
}

void LifeModel::beginMove() {
    pause();
    if (!busy_ && !busyDelay_.isActive())
        busyDelay_.start();
}

void LifeModel::step(Generation count) {
    // A held key must not pile up steps faster than they are made.
    if (busy_)
        return;
    beginMove();
    worker_->step(count);
}

void LifeModel::goTo(Generation generation) {
    beginMove();
    worker_->goTo(generation);
}

void LifeModel::reset() {
    beginMove();
    worker_->reset();
}

void LifeModel::undo() {
    beginMove();
    worker_->undo();
}

void LifeModel::redo() {
    beginMove();
    worker_->redo();
}

void LifeModel::cancel() {
    pause();
    worker_->cancel();
}

} // namespace lifeboat
