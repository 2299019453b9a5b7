#include "model/runner.h"

#include "base/error.h"
#include "base/machine.h"
#include "model/background_job.h"
#include "model/step_size.h"

#include <QLocale>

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

// Finds by halving the moment between two worlds of a run at which its last cell died.
Snapshot firstEmpty(Snapshot earlier, Snapshot empty, Progress& progress) {
    if (earlier.pattern.empty())
        return earlier;
    while (empty.generation - earlier.generation > 1) {
        const Snapshot middle =
            advanced(earlier, (empty.generation - earlier.generation) / 2, &progress);
        (middle.pattern.empty() ? empty : earlier) = middle;
    }
    return empty;
}

} // namespace

Runner::Runner(const Snapshot& start) : timeline_(start, windowEngineOptions(), {}) {}

void Runner::edit(RevisionId id, const Gesture& gesture, const Verb& verb, Progress& progress) {
    const SelectionTrail::Mark mark = selection_.at(timeline_);
    const Scene before{timeline_.now(), mark.selection};
    Change change;
    std::optional<Snapshot> result;
    try {
        const Effort effort(progress);
        change = verb(before);
        if (Snapshot world = change.appliedTo(before).world; world != before.world)
            result = std::move(world);
    } catch (const Cancelled&) {
        return;
    } catch (const std::bad_alloc&) {
        notices_ << tr("There is not enough memory for that, so nothing was changed.");
        return;
    } catch (const std::exception& failure) {
        notices_ << describe(failure);
        return;
    }

    if (result && change.restarts) {
        journey_.reset();
        timeline_.restart(id, gesture, *result);
        stepsFrom_ = 0;
        restartMeasuring();
    } else if (result) {
        timeline_.edit(id, gesture, *change.edit, *result);
    }
    if (change.selection)
        selection_.set(mark, *change.selection, timeline_);
    if (change.cellsCut > 0)
        notices_ << tr("Cells outside the world were left out: %1")
                        .arg(QString::fromStdString(withThousands(
                            change.cellsCut, QLocale().groupSeparator().toStdString())));
}

void Runner::play() {
    journey_.reset();
    running_ = true;
    stepsFrom_ = timeline_.now().generation;
    lastDue_ = -std::numeric_limits<double>::infinity();
    restartMeasuring();
}

void Runner::stop() {
    running_ = false;
    timeline_.setPace(0);
    journey_.reset();
}

void Runner::stopAt(const Frame& shown) {
    stop();
    if ((shown.running || shown.travelling) && shown.revision == timeline_.revision().id &&
        shown.snapshot.generation < timeline_.now().generation)
        timeline_.returnTo(shown.snapshot);
}

void Runner::fail(const std::exception& failure) {
    stop();
    notices_ << tr("Stopped: %1").arg(describe(failure));
}

void Runner::setSpeed(double generationsPerSecond) {
    speed_ = generationsPerSecond;
    restartMeasuring();
}

void Runner::setStep(Generation generations) {
    step_ = generations;
    stepsFrom_ = timeline_.now().generation;
    pacer_ = {};
    restartMeasuring();
}

void Runner::step(Generation count, Progress& progress) {
    stop();
    timeline_.seek(later(timeline_.now().generation, count), progress);
}

void Runner::goTo(Generation generation, Progress& progress) {
    stop();
    if (generation <= timeline_.furthest())
        timeline_.seek(generation, progress);
    else
        journey_ = {timeline_.now().generation, generation};
}

void Runner::reset(Progress& progress) {
    stop();
    timeline_.seek(timeline_.revision().generation, progress);
}

void Runner::undo(Progress& progress) {
    stop();
    timeline_.undo(progress);
    selection_.follow(timeline_);
}

void Runner::redo(Progress& progress) {
    stop();
    timeline_.redo(progress);
    selection_.follow(timeline_);
}

std::optional<double> Runner::secondsUntilDue() {
    if (journey_)
        return 0;
    if (!running_)
        return std::nullopt;
    return lastDue_ + static_cast<double>(pacer_.batchFor(speed_)) / speed_ - clock_.seconds();
}

void Runner::runOn(Progress& progress) {
    if (journey_)
        travel(progress);
    else
        runBatch(progress);
}

// An empty world stays empty in every rule, unless an edit lies ahead.
bool Runner::isOver() const {
    return timeline_.now().pattern.empty() && timeline_.revision().id == timeline_.head().id;
}

void Runner::runBatch(Progress& progress) {
    if (isOver()) {
        stop();
        notices_ << tr("The world is empty. Draw something, or pick a pattern from the library.");
        return;
    }
    const Snapshot before = timeline_.now();
    const Generation from = before.generation;
    const bool replays = timeline_.revision().id != timeline_.head().id;
    // A batch that an edit cut short is made up, so that the run stays in step.
    const Generation steps =
        std::min(pacer_.batchFor(speed_), std::max<Generation>(StepSize::largest / step_, 1));
    const Generation batch = steps * step_ - (from - stepsFrom_) % step_;
    const double pace = 1 / (speed_ * static_cast<double>(step_));
    const double start = clock_.seconds();
    timeline_.setPace(pace);
    timeline_.runTo(later(from, batch), progress);
    if (isOver()) {
        stop();
        timeline_.endAt(
            firstEmpty(replays ? timeline_.edited() : before, timeline_.now(), progress));
        return;
    }
    const double end = clock_.seconds();
    const Generation reached = timeline_.now().generation;
    if (reached - from == batch)
        pacer_.record(end - start, engineCanRun("hashlife", before.rule, before.topology));

    // A little lateness is made up, so that the speed is met; a long stall is not.
    constexpr double slack = 0.02;
    lastDue_ = std::max(lastDue_ + static_cast<double>(reached - from) * pace, start - slack);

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

void Runner::restartMeasuring() {
    measuringSince_ = 0;
    achievedSpeed_ = 0;
}

void Runner::travel(Progress& progress) {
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

Frame Runner::frame() const {
    Frame frame;
    frame.snapshot = timeline_.now();
    frame.selection = selection_.at(timeline_).selection;
    frame.edited = timeline_.edited();
    frame.revision = timeline_.revision().id;
    frame.head = timeline_.head().id;
    frame.start = timeline_.head().start;
    frame.furthest = timeline_.furthest();
    frame.revisedAt = timeline_.revision().generation;
    constexpr std::size_t mostMarks = 200;
    const Revision* each = &timeline_.head();
    for (; each->parent; each = each->parent.get())
        if (frame.edits.size() < mostMarks &&
            (frame.edits.empty() || frame.edits.back() != each->generation))
            frame.edits.push_back(each->generation);
    frame.earliest = each->generation;

    const auto labelOf = [](const UndoStack::Entry* entry) {
        return entry ? entry->gesture.label : QString();
    };
    frame.undoLabel = labelOf(timeline_.undoStack().nextUndo());
    frame.redoLabel = labelOf(timeline_.undoStack().nextRedo());
    frame.engineChoice = QString::fromStdString(timeline_.engineChoice());
    frame.engine = QString::fromUtf8(timeline_.engineName());
    frame.achievedSpeed = achievedSpeed_;
    frame.running = running_;
    frame.travelling = journey_.has_value();
    return frame;
}

} // namespace lifeboat
