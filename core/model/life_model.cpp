#include "model/life_model.h"

#include "base/detached.h"
#include "model/worker.h"
#include "pattern/effort.h"

namespace lifeboat {

using namespace std::chrono_literals;

LifeModel::LifeModel(const Snapshot& start, Drive drive) {
    confirmed_.snapshot = confirmed_.edited = start;
    confirmed_.earliest = confirmed_.furthest = confirmed_.revisedAt = start.generation;
    shown_ = confirmed_;

    // A running world shows few more frames than a screen can; the spare ones make up for stalls.
    frameGap_.setSingleShot(true);
    frameGap_.setTimerType(Qt::PreciseTimer);
    frameGap_.setInterval(10ms);
    connect(&frameGap_, &QTimer::timeout, this, [this] {
        if (newsWaiting_)
            takeNews();
    });
    busyDelay_.setSingleShot(true);
    busyDelay_.setInterval(300ms);
    connect(&busyDelay_, &QTimer::timeout, this, [this] { emit busyChanged(busy_ = true); });

    if (drive == Drive::ByHand) {
        worker_ = std::make_shared<Worker>(start, nullptr);
    } else {
        worker_ = std::make_shared<Worker>(start, [this] {
            QMetaObject::invokeMethod(this, "scheduleNews", Qt::QueuedConnection);
        });
        runDetached([worker = worker_] { worker->loop(); });
    }
    setSpeed(std::exchange(speed_, 0));
}

LifeModel::~LifeModel() {
    worker_->dismiss();
}

bool LifeModel::isCaughtUp() const {
    return confirmed_.commandsDone == worker_->commandsPosted() && !confirmed_.travelling;
}

double LifeModel::busyFraction() const {
    return worker_->fraction();
}

void LifeModel::scheduleNews() {
    newsWaiting_ = true;
    if (!frameGap_.isActive() || !running_)
        takeNews();
}

void LifeModel::takeNews() {
    newsWaiting_ = false;
    Worker::News news = worker_->takeNews();
    if (news.frame && news.frame->commandsDone >= staleBefore_)
        confirm(std::move(*news.frame));
    for (const QString& message : news.notices)
        emit notice(message);
    for (const Frame& receipt : news.receipts) {
        const Waiter waiter = std::move(waiters_.front());
        waiters_.pop_front();
        if (waiter.context)
            waiter.done(receipt);
    }
}

void LifeModel::confirm(Frame frame) {
    confirmed_ = std::move(frame);
    std::erase_if(pending_,
                  [&](const PendingVerb& each) { return each.number <= confirmed_.commandsDone; });
    if (running_)
        frameGap_.start();
    if (isCaughtUp()) {
        busyDelay_.stop();
        if (std::exchange(busy_, false))
            emit busyChanged(false);
    }
    show(predicted(confirmed_, pending_));
    if (confirmed_.commandsDone == worker_->commandsPosted())
        noteRunning(confirmed_.running);
}

void LifeModel::lend(const Scene& scene) {
    lent_ = scene;
    show(shown_);
}

void LifeModel::takeBack() {
    lent_.reset();
    show(predicted(confirmed_, pending_));
}

bool LifeModel::refusesWhileLent() {
    if (lent_)
        emit notice(tr("A script is at work in this tab. Press Esc to stop it."));
    return bool(lent_);
}

void LifeModel::show(Frame frame) {
    if (lent_) {
        frame.snapshot = lent_->world;
        frame.selection = lent_->selection;
        frame.earliest = frame.furthest = frame.revisedAt = lent_->world.generation;
        frame.edits.clear();
        frame.undoLabel = frame.redoLabel = {};
    }
    const bool editsDiffer = frame.head != shown_.head;
    const Pattern& mask = shown_.selection.mask;
    const bool masksDiffer = frame.selection.mask.root() != mask.root() ||
                             frame.selection.mask.corner() != mask.corner();
    shown_ = std::move(frame);
    emit changed();
    if (editsDiffer)
        emit edited();
    if (masksDiffer)
        emit selectionChanged();
}

void LifeModel::whenConfirmed(QObject* context, const std::function<void(const Frame&)>& done) {
    if (isCaughtUp() && !running_ && waiters_.empty()) {
        done(Frame(confirmed_));
        return;
    }
    waiters_.push_back({context, done});
    worker_->post(Worker::Kind::Receipt, [](Runner&, Progress&) {});
    expectWait();
}

void LifeModel::edit(const Gesture& gesture, const Verb& verb) {
    if (refusesWhileLent())
        return;
    const Scene before = shown_.scene();
    const auto guess = quickly([&] {
        const Scene after = verb(before).appliedTo(before);
        return std::pair{after, after.world != before.world};
    });
    // What changes nothing on show may yet change the world that the worker has come to.
    const bool mayEdit =
        !gesture.label.isEmpty() && (!guess || guess->second || running_ || !isCaughtUp());
    const CommandNumber number = worker_->commandsPosted() + 1;
    worker_->post(
        guess ? Worker::Kind::Quick : Worker::Kind::Slow,
        [=](Runner& runner, Progress& progress) { runner.edit(number, gesture, verb, progress); });
    if (mayEdit) {
        lastAmendment_ = number;
        ++editsAsked_;
    }
    pending_.push_back({number, gesture.label, verb, bool(guess), mayEdit});
    if (!guess)
        expectWait();

    // The verbs before this one are in the frame on show already, so only this one is added.
    Frame frame = shown_;
    if (guess) {
        frame.snapshot = guess->first.world;
        frame.selection = guess->first.selection;
    }
    const PendingVerb applied{number, gesture.label, {}, false, mayEdit};
    show(predicted(std::move(frame), {&applied, 1}));
}

void LifeModel::noteRunning(bool running) {
    if (running != std::exchange(running_, running))
        emit runningChanged(running);
}

void LifeModel::setRunning(bool running) {
    if (running && refusesWhileLent())
        return;
    if (running == running_ && !confirmed_.travelling)
        return;
    if (running) {
        worker_->post(Worker::Kind::Quick, [](Runner& runner, Progress&) { runner.play(); });
    } else {
        staleBefore_ =
            worker_->post(Worker::Kind::Quick, [shown = confirmed_](Runner& runner, Progress&) {
                runner.stopAt(shown);
            });
        // The worker may now move on from this frame by other means than running.
        confirmed_.running = confirmed_.travelling = shown_.running = shown_.travelling = false;
    }
    noteRunning(running);
}

void LifeModel::setSpeed(double generationsPerSecond) {
    const double speed = std::clamp(generationsPerSecond, slowestSpeed, fullSpeed);
    if (speed == std::exchange(speed_, speed))
        return;
    worker_->post(Worker::Kind::Quick,
                  [speed](Runner& runner, Progress&) { runner.setSpeed(speed); });
    emit speedChanged(speed);
}

void LifeModel::setStep(StepSize step) {
    step_ = step;
    worker_->post(Worker::Kind::Quick,
                  [generations = step.generations()](Runner& runner, Progress&) {
                      runner.setStep(generations);
                  });
    emit speedChanged(speed_);
}

void LifeModel::setEngine(const QString& name) {
    worker_->post(Worker::Kind::Quick, [name = name.toStdString()](Runner& runner, Progress&) {
        runner.setEngine(name);
    });
}

void LifeModel::releaseEngine() {
    pause();
    worker_->post(Worker::Kind::Quick, [](Runner& runner, Progress&) { runner.releaseEngine(); });
}

void LifeModel::expectWait() {
    if (!busy_ && !busyDelay_.isActive())
        busyDelay_.start();
}

bool LifeModel::beginMove() {
    if (refusesWhileLent())
        return false;
    pause();
    expectWait();
    return true;
}

void LifeModel::step(Generation count) {
    // A held key must not pile up steps faster than they are made.
    if (busy_ || !beginMove())
        return;
    worker_->post(Worker::Kind::Move,
                  [count](Runner& runner, Progress& progress) { runner.step(count, progress); });
}

void LifeModel::goTo(Generation generation) {
    if (!beginMove())
        return;
    worker_->post(Worker::Kind::GoTo, [generation](Runner& runner, Progress& progress) {
        runner.goTo(generation, progress);
    });
}

void LifeModel::reset() {
    if (beginMove())
        worker_->post(Worker::Kind::Move, &Runner::reset);
}

void LifeModel::undo() {
    if (beginMove())
        lastAmendment_ = worker_->post(Worker::Kind::Slow, &Runner::undo);
}

void LifeModel::redo() {
    if (beginMove())
        lastAmendment_ = worker_->post(Worker::Kind::Slow, &Runner::redo);
}

void LifeModel::cancelMoves() {
    pause();
    worker_->cancel(false);
}

void LifeModel::cancel() {
    pause();
    worker_->cancel(true);
}

} // namespace lifeboat
