#pragma once

#include "model/frame.h"

#include <QObject>
#include <QTimer>

namespace lifeboat {

class Worker;

/// One document's world, as the window sees it: state, slots and signals. It owns the engine
/// through a worker thread, and never computes a generation itself. An edit shows at once; a move
/// in time shows when the worker has made it. Call it from the GUI thread only.
class LifeModel : public QObject {
    Q_OBJECT

public:
    static constexpr double slowestSpeed = 0.5;
    /// "As fast as the machine can", short of using up the generations within weeks.
    static constexpr double fullSpeed = 0x1p40;

    explicit LifeModel(const Snapshot& start, QObject* parent = nullptr);
    ~LifeModel() override;

    const Frame& frame() const { return frame_; }
    const Snapshot& snapshot() const { return frame_.snapshot; }
    const Pattern& pattern() const { return frame_.snapshot.pattern; }
    Generation generation() const { return frame_.snapshot.generation; }

    bool isRunning() const { return running_; }
    /// In generations a second.
    double speed() const { return speed_; }
    /// The engine asked for; frame().engine is the one at work.
    const QString& engineChoice() const { return engineChoice_; }

    /// Whether the worker has done all that was asked of it.
    bool isSettled() const;
    /// Whether that has taken long enough to show progress.
    bool isBusy() const { return busy_; }
    double busyFraction() const;

    /// Edits made with one gesture are undone together.
    Gesture beginGesture(const QString& label) { return {label, ++gestures_}; }
    void edit(const Gesture& gesture, const Edit& edit);
    void edit(const QString& label, const Edit& change) { edit(beginGesture(label), change); }
    /// Starts again from these cells at generation 0, undoably.
    void restart(const QString& label, const Pattern& cells);

public slots:
    void setRunning(bool running);
    /// Stops a run, or a journey to a far generation, at the frame on show.
    void pause() { setRunning(false); }
    /// Pauses, and gives the engine's memory back for other documents to use.
    void rest();
    void setSpeed(double generationsPerSecond);
    void setEngine(const QString& name);

    // Each of these pauses first.
    /// Forward, or back if negative.
    void step(lifeboat::Generation count = 1);
    void goTo(lifeboat::Generation generation);
    /// Returns to the generation of the last edit.
    void reset();
    void undo();
    void redo();
    /// Gives up a move in time that is under way.
    void cancel();

signals:
    /// frame() is new.
    void changed();
    /// The edits are different: one was made, undone or redone. It follows changed().
    void edited();
    void runningChanged(bool running);
    void speedChanged(double generationsPerSecond);
    void busyChanged(bool busy);
    /// The run stopped, or a command failed. The message is plain text.
    void failed(const QString& message);

private slots:
    void scheduleFrame();

private:
    struct PendingEdit {
        RevisionId id;
        Edit edit;
    };

    void takeFrame();
    void showEdited(const Snapshot& snapshot, const QString& label);
    void noteRunning(bool running);
    void keepEngineAble(const Snapshot& world);
    void beginMove();

    Frame frame_;
    bool running_ = false;
    bool busy_ = false;
    double speed_ = 16;
    QString engineChoice_ = "auto";
    std::uint64_t gestures_ = 0;
    std::deque<PendingEdit> pending_; ///< Shown already, but not yet in the worker's frames.
    std::uint64_t staleBefore_ = 0;   ///< Frames from before this command are not shown.
    QTimer frameGap_;
    bool frameWaiting_ = false;
    QTimer busyDelay_;
    std::unique_ptr<Worker> worker_;
};

} // namespace lifeboat
