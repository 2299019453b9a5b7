#pragma once

#include "base/stopwatch.h"
#include "model/frame.h"
#include "model/pacer.h"
#include "model/selection_trail.h"

#include <QCoreApplication>

namespace lifeboat {

/// All that a Worker does, with no thread in it: it edits a Timeline, moves along it and runs it at
/// a speed. One thread at a time may use it.
class Runner {
    Q_DECLARE_TR_FUNCTIONS(Runner)

public:
    explicit Runner(const Snapshot& start);

    Frame frame() const;
    /// What the user should hear, as plain text, since the last call.
    QStringList takeNotices() { return std::exchange(notices_, {}); }

    /// Applies the verb to the scene as it now is. If it fails or is cancelled, nothing changes.
    void edit(RevisionId id, const Gesture& gesture, const Verb& verb, Progress& progress);

    void play();
    void stop();
    /// Stops, at that frame if it has only run on since.
    void stopAt(const Frame& shown);
    /// Stops with a notice.
    void fail(const std::exception& failure);
    void setSpeed(double generationsPerSecond);
    /// A run then shows only every so many generations, and its speed counts such steps.
    void setStep(Generation generations);
    void setEngine(const std::string& name) { timeline_.setEngine(name); }
    void releaseEngine() { timeline_.releaseEngine(); }

    // These throw Error and Cancelled.
    void step(Generation count, Progress& progress);
    /// A generation beyond the furthest is reached by runOn().
    void goTo(Generation generation, Progress& progress);
    void reset(Progress& progress);
    void undo(Progress& progress);
    void redo(Progress& progress);

    /// The seconds until runOn() is due; nullopt if it is neither running nor travelling.
    std::optional<double> secondsUntilDue();
    /// Computes one frame's worth of generations.
    void runOn(Progress& progress);

private:
    struct Journey {
        Generation from;
        Generation to;
    };

    bool isOver() const;
    void runBatch(Progress& progress);
    void travel(Progress& progress);
    void restartMeasuring();

    Timeline timeline_;
    SelectionTrail selection_;
    Pacer pacer_;
    Stopwatch clock_;
    bool running_ = false;
    std::optional<Journey> journey_;
    double speed_ = 1;
    Generation step_ = 1;
    Generation stepsFrom_ = 0;
    double lastDue_ = 0; ///< When the last batch was due, by clock_.
    double measuringSince_ = 0;
    Generation measuringFrom_ = 0;
    double achievedSpeed_ = 0;
    QStringList notices_;
};

} // namespace lifeboat
