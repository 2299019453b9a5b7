#pragma once

#include "engines/engine.h"
#include "model/checkpoints.h"

namespace lifeboat {

/// A document's world at every generation: its edits, its checkpoints and the engine that computes
/// what lies between them. One thread at a time may use it.
class Timeline {
public:
    struct Limits {
        std::size_t undoBytes = std::size_t{256} << 20;
        std::size_t checkpointBytes = std::size_t{256} << 20;
    };

    Timeline(const Snapshot& start, EngineOptions options, Limits limits);

    const Snapshot& now() const { return now_; }
    /// The last revision that now() includes, and the last one there is.
    const Revision& revision() const { return *revision_; }
    const Revision& head() const { return *head_; }
    /// The world just after head(), wherever now() is.
    const Snapshot& edited() const { return edited_; }
    Generation furthest() const { return furthest_; }
    const UndoStack& undoStack() const { return undoStack_; }
    std::string_view engineName() const { return engine_->name(); }
    /// Frees the engine at work. `auto` stands in for any world that the new one cannot run.
    void setEngine(const std::string& name);
    /// The engine asked for, or `auto` if that cannot run the present world.
    std::string engineChoice() const;
    void releaseEngine() { setEngine(engineChoice_); }
    /// The seconds that one generation of a watched run may take; 0 if a result is waited for.
    void setPace(double seconds) { pace_ = seconds; }

    /// Edits the present, which gives `result`. Whatever lay in the future is dropped, until the
    /// edit is undone.
    void edit(RevisionId id, const Gesture& gesture, const Edit& edit, const Snapshot& result);
    /// Replaces the world and its past, undoably.
    void restart(RevisionId id, const Gesture& gesture, const Snapshot& start);

    /// Runs forward, replaying the edits on the way. If cancelled, or if the engine throws, it
    /// stays where it got to.
    void runTo(Generation generation, Progress& progress);
    /// Returns to a world that now() has been since its last revision.
    void returnTo(const Snapshot& earlier);
    /// Likewise, and makes it the furthest.
    void endAt(const Snapshot& earlier);

    // These arrive, or throw Error or Cancelled and change nothing.
    /// A generation before the first one means the first.
    void seek(Generation generation, Progress& progress);
    void undo(Progress& progress);
    void redo(Progress& progress);

    /// A step size that covers a distance in about sixteen steps, leaving checkpoints on the way.
    static Generation strideFor(Generation distance);

private:
    UndoStack::Position position() const { return {head_, now_.generation, furthest_}; }
    void moveTo(const UndoStack::Position& target, Progress& progress);
    void replayTo(Generation generation, Progress& progress);
    void loadEngine();
    void restoreNearest(Generation generation);
    void advanceTo(Generation generation, Progress& progress);
    void adopt(const Edit& edit, const Snapshot& result);

    EngineOptions options_;
    std::string engineChoice_ = "auto";
    bool autoStandsIn_ = false;
    std::unique_ptr<Engine> engine_;
    bool engineHoldsNow_ = false;
    double pace_ = 0;
    UndoStack undoStack_;
    Checkpoints checkpoints_;
    RevisionPtr head_;
    RevisionPtr revision_;
    Snapshot now_;
    Snapshot edited_;
    Generation furthest_;
};

} // namespace lifeboat
