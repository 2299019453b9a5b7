#pragma once

#include "model/prediction.h"
#include "model/step_size.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

namespace lifeboat {

class Worker;

/// One document's world, as the window sees it: state, slots and signals. It owns the engine
/// through a worker thread, and never computes a generation itself. It keeps the worker's last
/// frame and the verbs sent since, and shows the one with the others applied. Call it from the GUI
/// thread only.
class LifeModel : public QObject {
    Q_OBJECT

public:
    static constexpr double slowestSpeed = 0.5;
    /// "As fast as the machine can", short of using up the generations within weeks.
    static constexpr double fullSpeed = 0x1p40;

    /// By hand, there is no thread: the owner calls worker().workOnce() and takeNews().
    enum class Drive { Thread, ByHand };

    explicit LifeModel(const Snapshot& start, Drive drive = Drive::Thread);
    /// Does not wait for the worker.
    ~LifeModel() override;

    /// What to show. It may hold a prediction, so nothing is kept from it.
    const Frame& frame() const { return shown_; }
    const Snapshot& snapshot() const { return shown_.snapshot; }
    const Pattern& pattern() const { return shown_.snapshot.pattern; }
    const Selection& selection() const { return shown_.selection; }
    Generation generation() const { return shown_.snapshot.generation; }

    /// The worker's last frame.
    const Frame& confirmed() const { return confirmed_; }
    /// Whether that frame has every edit, undo and redo that was asked for.
    bool editsAreConfirmed() const { return confirmed_.commandsDone >= lastAmendment_; }
    /// Calls back with the frame that all commands so far lead to: at once if that is known, and
    /// never if `context` has gone by then.
    void whenConfirmed(QObject* context, const std::function<void(const Frame&)>& done);

    bool isRunning() const { return running_; }
    /// In steps a second.
    double speed() const { return speed_; }
    StepSize stepSize() const { return step_; }
    void setStep(StepSize step);

    /// Whether the worker has done all that was asked of it.
    bool isCaughtUp() const;
    /// Whether that has taken long enough to show progress.
    bool isBusy() const { return busy_; }
    double busyFraction() const;

    /// How many edits have been asked for. A stroke makes one at each move.
    std::uint64_t editsAsked() const { return editsAsked_; }
    /// Edits made with one gesture are undone together.
    Gesture beginGesture(const QString& label) { return {label, ++gestures_}; }
    /// A quick verb shows at once. A slow one shows when the worker has done it, and can be
    /// cancelled. A verb that only selects has no label.
    void edit(const Gesture& gesture, const Verb& verb);
    void edit(const QString& label, const Verb& verb) { edit(beginGesture(label), verb); }

    /// Shows this scene in place of the world, as a script does with its own. Until takeBack(),
    /// edits and moves in time are refused with a notice, and confirmed() stays as it was.
    void lend(const Scene& scene);
    void takeBack();

    Worker& worker() { return *worker_; }
    void takeNews();

public slots:
    void setRunning(bool running);
    /// Stops a run, or a journey to a far generation, at the frame on show.
    void pause() { setRunning(false); }
    /// Pauses, and gives the engine's memory back for other documents to use.
    void releaseEngine();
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
    /// Gives up the moves in time that are under way.
    void cancelMoves();
    /// Gives up those, and the slow edits.
    void cancel();

signals:
    /// frame() is new.
    void changed();
    /// The edits are different: one was predicted, made, undone or redone. It follows changed().
    void edited();
    void selectionChanged();
    void runningChanged(bool running);
    void speedChanged(double generationsPerSecond);
    void busyChanged(bool busy);
    /// Plain text for the user: the run stopped, a verb failed, or cells were left out.
    void notice(const QString& message);

private slots:
    void scheduleNews();

private:
    struct Waiter {
        QPointer<QObject> context;
        std::function<void(const Frame&)> done;
    };

    void confirm(Frame frame);
    void show(Frame frame);
    void noteRunning(bool running);
    void expectWait();
    /// Pauses for a move in time. False if the move is refused.
    bool beginMove();
    bool refusesWhileLent();

    Frame confirmed_;
    std::vector<PendingVerb> pending_;
    Frame shown_;
    std::optional<Scene> lent_;
    CommandNumber lastAmendment_ = 0; ///< The last edit, undo or redo.
    CommandNumber staleBefore_ = 0;   ///< Frames from before this command are not taken.
    std::deque<Waiter> waiters_;

    bool running_ = false;
    bool busy_ = false;
    double speed_ = 16;
    StepSize step_;
    std::uint64_t gestures_ = 0;
    std::uint64_t editsAsked_ = 0;
    QTimer frameGap_;
    bool newsWaiting_ = false;
    QTimer busyDelay_;
    std::shared_ptr<Worker> worker_;
};

} // namespace lifeboat
