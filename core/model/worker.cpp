#include "model/worker.h"

#include "base/error.h"
#include "base/machine.h"
#include "model/background_job.h"

#include <limits>

namespace lifeboat {
namespace {

// One core is left to the window.
EngineOptions windowEngineOptions() {
    return {std::max(usableCores() - 1, 1)};
}

Generation later(Generation generation, Generation count) {
    const Generation room = std::numeric_limits<Generation>::max() - generation;
    if (room == 0 && count > 0)
        throw Error("this is the last generation: generations stay below 2^63");
    return generation + std::min(count, room);
}

} // namespace

Worker::Worker(const Snapshot& start, std::function<void()> frameReady)
    : timeline_(start, windowEngineOptions(), {}), frameReady_(std::move(frameReady)),
      thread_(&Worker::loop, this) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        quitting_ = true;
        progress_->cancel();
    }
    wake_.notify_one();
    thread_.join();
}

std::optional<Frame> Worker::takeFrame() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(frame_, std::nullopt);
}

double Worker::fraction() const {
    const std::scoped_lock lock(mutex_);
    return progress_->fraction();
}

void Worker::post(Kind kind, std::function<void(Progress&)> run) {
    const std::scoped_lock lock(mutex_);
    // While the timeline is dragged, only the newest place matters.
    if (kind == Kind::GoTo && !commands_.empty() && commands_.back().kind == Kind::GoTo)
        commands_.pop_back();
    commands_.push_back({kind, std::move(run), ++posted_});
    constexpr double patience = 0.1;
    if (yieldsToCommands_ || (kind == Kind::GoTo && seeking_ && seeking_->seconds() > patience))
        progress_->cancel();
    wake_.notify_one();
}

void Worker::postMove(Kind kind, std::function<void(Progress&)> move) {
    post(kind, [this, move = std::move(move)](Progress& progress) {
        running_ = false;
        journey_.reset();
        move(progress);
    });
}

void Worker::cancel() {
    {
        const std::scoped_lock lock(mutex_);
        std::erase_if(commands_,
                      [](const Command& command) { return command.kind != Kind::Change; });
        progress_->cancel();
    }
    postMove(Kind::Change, [](Progress&) {});
}

void Worker::play() {
    postMove(Kind::Change, [this](Progress&) {
        running_ = true;
        lastDue_ = -std::numeric_limits<double>::infinity();
        restartMeasuring();
    });
}

void Worker::pause(const Frame& shown) {
    postMove(Kind::Change, [this, revision = shown.revision, world = shown.snapshot,
                            ran = shown.running || shown.travelling](Progress&) {
        // An edit is shown at once, and so on an earlier generation than it may have landed on.
        const Revision& last = timeline_.revision();
        if (ran && revision == last.id && world.generation >= last.generation &&
            world.generation < timeline_.now().generation)
            timeline_.returnTo(world);
    });
}

void Worker::setSpeed(double generationsPerSecond) {
    post(Kind::Change, [this, generationsPerSecond](Progress&) {
        speed_ = generationsPerSecond;
        restartMeasuring();
    });
}

void Worker::setEngine(const std::string& name) {
    post(Kind::Change, [this, name](Progress&) { timeline_.setEngine(name); });
}

void Worker::edit(const Gesture& gesture, const Edit& edit) {
    post(Kind::Change, [this, gesture, edit](Progress&) { timeline_.edit(done_, gesture, edit); });
}

void Worker::restart(const Gesture& gesture, const Snapshot& start) {
    post(Kind::Change, [this, gesture, start](Progress&) {
        journey_.reset();
        timeline_.restart(done_, gesture, start);
        restartMeasuring();
    });
}

void Worker::step(Generation count) {
    postMove(Kind::Move, [this, count](Progress& progress) {
        timeline_.seek(later(timeline_.now().generation, count), progress);
    });
}

void Worker::goTo(Generation generation) {
    postMove(Kind::GoTo, [this, generation](Progress& progress) {
        if (generation <= timeline_.furthest())
            timeline_.seek(generation, progress);
        else
            journey_ = {timeline_.now().generation, generation};
    });
}

void Worker::reset() {
    postMove(Kind::Move, [this](Progress& progress) {
        timeline_.seek(timeline_.revision().generation, progress);
    });
}

void Worker::undo() {
    postMove(Kind::Move, [this](Progress& progress) { timeline_.undo(progress); });
}

void Worker::redo() {
    postMove(Kind::Move, [this](Progress& progress) { timeline_.redo(progress); });
}

void Worker::loop() {
    std::unique_lock lock(mutex_);
    while (!quitting_) {
        std::function<void(Progress&)> work;
        yieldsToCommands_ = commands_.empty();
        seeking_.reset();
        if (!commands_.empty()) {
            if (commands_.front().kind == Kind::GoTo)
                seeking_.emplace();
            work = std::move(commands_.front().run);
            done_ = commands_.front().number;
            commands_.pop_front();
        } else if (journey_) {
            work = [this](Progress& progress) { travel(progress); };
        } else if (!running_) {
            wake_.wait(lock);
            continue;
        } else if (const double early = lastDue_ +
                                        static_cast<double>(pacer_.batchFor(speed_)) / speed_ -
                                        clock_.seconds();
                   early > 0) {
            wake_.wait_for(lock, std::chrono::duration<double>(early));
            continue;
        } else {
            work = [this](Progress& progress) { runBatch(progress); };
        }
        const auto progress = progress_ = std::make_shared<Progress>();

        lock.unlock();
        attempt(work, *progress);
        std::optional<Frame> frame = makeFrame();
        lock.lock();

        if (frame_ && frame->failure.isEmpty())
            frame->failure = frame_->failure;
        std::swap(frame_, frame);
        if (!frame)
            frameReady_();
        // Freeing a stale frame can take a while, and must not hold up the window.
        lock.unlock();
        frame.reset();
        lock.lock();
    }
}

void Worker::attempt(const std::function<void(Progress&)>& work, Progress& progress) {
    try {
        work(progress);
    } catch (const std::exception& failure) {
        if (dynamic_cast<const Cancelled*>(&failure))
            return;
        failure_ = describe(failure);
        running_ = false;
        journey_.reset();
    }
}

void Worker::runBatch(Progress& progress) {
    const Generation from = timeline_.now().generation;
    const Generation batch = pacer_.batchFor(speed_);
    const double start = clock_.seconds();
    timeline_.runTo(later(from, batch), progress);
    const double end = clock_.seconds();
    const Generation reached = timeline_.now().generation;
    if (reached - from == batch)
        pacer_.record(end - start);

    // A little lateness is made up, so that the speed is met; a long stall is not.
    constexpr double slack = 0.02;
    lastDue_ = std::max(lastDue_ + static_cast<double>(reached - from) / speed_, start - slack);

    constexpr double measuringTime = 0.5;
    const bool measured =
        measuringSince_ > 0 && end - measuringSince_ >= measuringTime && reached > from;
    if (measured)
        achievedSpeed_ = static_cast<double>(reached - measuringFrom_) / (end - measuringSince_);
    if (measured || measuringSince_ == 0) {
        measuringSince_ = end;
        measuringFrom_ = reached;
    }
}

void Worker::restartMeasuring() {
    measuringSince_ = 0;
    achievedSpeed_ = 0;
}

void Worker::travel(Progress& progress) {
    const auto [from, to] = *journey_;
    const Generation here = timeline_.now().generation;
    const Generation next = here + std::min(Timeline::strideFor(to - from), to - here);
    const auto share = [from = from, to = to](Generation generation) {
        return static_cast<double>(generation - from) / static_cast<double>(to - from);
    };
    Progress stage(progress, share(here), share(next));
    stage.report(0);
    timeline_.runTo(next, stage);
    if (timeline_.now().generation == to)
        journey_.reset();
}

Frame Worker::makeFrame() {
    Frame frame;
    frame.snapshot = timeline_.now();
    frame.edited = timeline_.edited();
    frame.revision = timeline_.revision().id;
    frame.head = timeline_.head().id;
    frame.furthest = timeline_.furthest();
    frame.lastEdit = timeline_.revision().generation;
    constexpr std::size_t mostMarks = 200;
    const Revision* each = &timeline_.head();
    for (; each->parent; each = each->parent.get())
        if (frame.edits.size() < mostMarks &&
            (frame.edits.empty() || frame.edits.back() != each->generation))
            frame.edits.push_back(each->generation);
    frame.earliest = each->generation;

    const auto labelOf = [](const History::Entry* entry) {
        return entry ? entry->gesture.label : QString();
    };
    frame.undoLabel = labelOf(timeline_.history().nextUndo());
    frame.redoLabel = labelOf(timeline_.history().nextRedo());
    frame.engine = QString::fromUtf8(timeline_.engineName());
    frame.achievedSpeed = achievedSpeed_;
    frame.running = running_;
    frame.travelling = journey_.has_value();
    frame.commandsDone = done_;
    frame.failure = std::exchange(failure_, {});
    return frame;
}

} // namespace lifeboat
