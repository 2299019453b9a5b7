#pragma once

#include "model/frame.h"
#include "model/pacer.h"
#include "model/stopwatch.h"
#include "model/timeline.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace lifeboat {

/// The thread that owns a Timeline. It carries out commands in order, between steps, and keeps only
/// the newest frame. One other thread may call it; no call waits for a step.
class Worker {
public:
    /// `frameReady` is called on the worker's thread when there is a frame to take.
    Worker(const Snapshot& start, std::function<void()> frameReady);
    ~Worker();

    /// Commands are numbered from 1. An edit's number is its RevisionId.
    std::uint64_t commandsPosted() const { return posted_; }
    std::optional<Frame> takeFrame();
    /// The share done of the command or journey in hand.
    double fraction() const;

    void play();
    /// Stops at the frame that was on show, if the worker has only run on since.
    void pause(const Frame& shown);
    void setSpeed(double generationsPerSecond);
    void setEngine(const std::string& name);
    void edit(const Gesture& gesture, const Edit& edit);
    void restart(const Gesture& gesture, const Snapshot& start);
    void step(Generation count);
    void goTo(Generation generation);
    void reset();
    void undo();
    void redo();
    /// Abandons the command in hand and the waiting moves in time. Edits are never abandoned.
    void cancel();

private:
    enum class Kind { Change, Move, GoTo };
    struct Command {
        Kind kind;
        std::function<void(Progress&)> run;
        std::uint64_t number;
    };
    struct Journey {
        Generation from;
        Generation to;
    };

    void post(Kind kind, std::function<void(Progress&)> run);
    void postMove(Kind kind, std::function<void(Progress&)> move);

    // On the worker's thread.
    void loop();
    void attempt(const std::function<void(Progress&)>& work, Progress& progress);
    void runBatch(Progress& progress);
    void travel(Progress& progress);
    void restartMeasuring();
    Frame makeFrame();

    Timeline timeline_;
    Pacer pacer_;
    Stopwatch clock_;
    bool running_ = false;
    std::optional<Journey> journey_;
    double speed_ = 1;
    double lastDue_ = 0; ///< When the last batch was due, by clock_.
    double measuringSince_ = 0;
    Generation measuringFrom_ = 0;
    double achievedSpeed_ = 0;
    std::uint64_t done_ = 0;
    QString failure_;

    std::function<void()> frameReady_;
    std::uint64_t posted_ = 0;

    mutable std::mutex mutex_; ///< Guards all that follows.
    std::condition_variable wake_;
    std::deque<Command> commands_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    bool yieldsToCommands_ = false;    ///< Whether the work behind progress_ is only running on.
    std::optional<Stopwatch> seeking_; ///< Set while that work is a GoTo.
    bool quitting_ = false;
    std::optional<Frame> frame_;
    std::thread thread_;
};

} // namespace lifeboat
