#include "model/timeline.h"

#include "base/stopwatch.h"
#include "engines/auto/auto_engine.h"
#include "pattern/effort.h"

#include <bit>

namespace lifeboat {

Timeline::Timeline(const Snapshot& start, EngineOptions options, Limits limits)
    : options_(options), engine_(makeEngine(engineChoice_, options)), undoStack_(limits.undoBytes),
      checkpoints_(limits.checkpointBytes), head_(UndoStack::origin(0, start)), revision_(head_),
      now_(start), edited_(start), furthest_(start.generation) {}

void Timeline::setEngine(const std::string& name) {
    engine_ = makeEngine(name, options_);
    engineChoice_ = name;
    autoStandsIn_ = engineHoldsNow_ = false;
}

std::string Timeline::engineChoice() const {
    return engineCanRun(engineChoice_, now_.rule, now_.topology) ? engineChoice_ : "auto";
}

// A replay may pass through a world that the chosen engine was never asked about.
void Timeline::loadEngine() {
    const bool unable = engineChoice() != engineChoice_;
    if (unable != std::exchange(autoStandsIn_, unable))
        engine_ = makeEngine(engineChoice(), options_);
    engine_->load(now_);
}

void Timeline::adopt(const Edit& edit, const Snapshot& result) {
    now_ = result;
    if (std::exchange(engineHoldsNow_, false) && edit.changesCellsOnly()) {
        // The engine takes a stroke in place, and reloads for anything larger.
        constexpr Count smallEdit = 4096;
        const Rect world = now_.topology.bounds();
        if (edit.erased.population() + edit.added.population() <= smallEdit) {
            try {
                engine_->edit(edit.erased.cropped(world), edit.added.cropped(world));
                engineHoldsNow_ = true;
            } catch (const std::exception&) {
                // The edit stands all the same; if memory is still short, the next step says so.
                engineHoldsNow_ = false;
            }
        }
    }
}

void Timeline::edit(RevisionId id, const Gesture& gesture, const Edit& edit,
                    const Snapshot& result) {
    const Stopwatch editing;
    head_ = revision_ = undoStack_.recordEdit(position(), revision_, id, gesture, edit, result);
    adopt(edit, result);
    edited_ = now_;
    furthest_ = now_.generation;
    checkpoints_.offer(revision_, now_, editing.seconds());
}

void Timeline::restart(RevisionId id, const Gesture& gesture, const Snapshot& start) {
    head_ = revision_ = undoStack_.recordRestart(position(), id, gesture, start);
    returnTo(start);
    edited_ = start;
    furthest_ = start.generation;
}

void Timeline::returnTo(const Snapshot& earlier) {
    now_ = earlier;
    engineHoldsNow_ = false;
}

void Timeline::endAt(const Snapshot& earlier) {
    returnTo(earlier);
    furthest_ = earlier.generation;
}

void Timeline::advanceTo(Generation generation, Progress& progress) {
    if (generation == now_.generation)
        return;
    const Stopwatch running;
    if (!std::exchange(engineHoldsNow_, false))
        loadEngine();
    if (auto* chooser = dynamic_cast<AutoEngine*>(engine_.get()))
        chooser->setPace(pace_);
    const auto catchUp = [&] {
        if (engine_->generation() != now_.generation)
            now_ = engine_->snapshot();
        furthest_ = std::max(furthest_, now_.generation);
    };
    try {
        engine_->advance(generation - now_.generation, progress);
    } catch (const std::exception&) {
        catchUp();
        throw;
    }
    catchUp();
    engineHoldsNow_ = true;
    checkpoints_.offer(revision_, now_, running.seconds());
}

void Timeline::runTo(Generation generation, Progress& progress) {
    std::vector<RevisionPtr> due;
    for (RevisionPtr each = head_; each != revision_; each = each->parent)
        if (each->generation <= generation)
            due.push_back(each);
    for (; !due.empty(); due.pop_back()) {
        advanceTo(due.back()->generation, progress);
        if (now_.generation != due.back()->generation)
            return;
        const Snapshot result = [&] {
            const Effort effort(progress);
            return due.back()->edit.appliedTo(now_);
        }();
        adopt(due.back()->edit, result);
        revision_ = due.back();
    }
    advanceTo(generation, progress);
}

// Puts now_ at the latest known world on the head's line that is not after `generation`.
void Timeline::restoreNearest(Generation generation) {
    for (RevisionPtr each = head_;; each = each->parent) {
        if (each->generation > generation && each->parent)
            continue;
        const Snapshot* known = checkpoints_.find(each->id, generation);
        if (!known && each->anchor)
            known = &*each->anchor;
        if (each == revision_ && now_.generation <= generation &&
            (!known || known->generation <= now_.generation))
            return;
        if (known) {
            revision_ = each;
            returnTo(*known);
            return;
        }
        generation = each->generation;
    }
}

Generation Timeline::strideFor(Generation distance) {
    return static_cast<Generation>(std::bit_ceil(static_cast<std::uint64_t>(distance / 16)));
}

void Timeline::replayTo(Generation generation, Progress& progress) {
    restoreNearest(generation);
    const Generation start = now_.generation;
    const Generation distance = std::max<Generation>(generation - start, 0);
    const auto share = [&](Generation done) {
        return static_cast<double>(done) / static_cast<double>(std::max<Generation>(distance, 1));
    };
    Generation done = 0;
    do {
        const Generation next = done + std::min(strideFor(distance), distance - done);
        Progress stage(progress, share(done), share(next));
        runTo(start + next, stage);
        progress.throwIfCancelled();
        done = next;
    } while (done < distance);
}

void Timeline::moveTo(const UndoStack::Position& target, Progress& progress) {
    const UndoStack::Position from = position();
    const RevisionPtr fromRevision = revision_;
    const Snapshot fromWorld = now_;
    try {
        head_ = target.head;
        furthest_ = target.furthest;
        // Another line is entered by way of its last edit, whose world is the work to keep safe.
        const bool changesLine = head_ != from.head;
        Progress toEdit(progress, 0, changesLine ? 0.5 : 0);
        Progress toTarget(progress, changesLine ? 0.5 : 0, 1);
        if (changesLine)
            replayTo(head_->generation, toEdit);
        const Snapshot edited = changesLine ? now_ : edited_;
        replayTo(target.generation, toTarget);
        edited_ = edited;
    } catch (const std::exception&) {
        head_ = from.head;
        furthest_ = from.furthest;
        revision_ = fromRevision;
        returnTo(fromWorld);
        throw;
    }
}

void Timeline::seek(Generation generation, Progress& progress) {
    moveTo({head_, generation, furthest_}, progress);
}

void Timeline::undo(Progress& progress) {
    if (const UndoStack::Entry* entry = undoStack_.nextUndo()) {
        moveTo(entry->before, progress);
        undoStack_.markUndone();
    }
}

void Timeline::redo(Progress& progress) {
    if (const UndoStack::Entry* entry = undoStack_.nextRedo()) {
        moveTo(entry->after, progress);
        undoStack_.markRedone();
    }
}

} // namespace lifeboat
