#pragma once

#include "model/runner.h"

#include <condition_variable>
#include <mutex>

namespace lifeboat {

/// The queue between a LifeModel and its Runner. It carries out commands in order, between steps,
/// and keeps only the newest frame. One thread may call it while another works; no call waits for
/// a step.
class Worker {
public:
    enum class Kind {
        Quick,   ///< Never abandoned.
        Receipt, ///< Quick, and its frame is kept however many follow.
        Slow,    ///< An edit, undo or redo that can be cancelled.
        Move,
        GoTo ///< A move that gives way to the next of its kind.
    };
    using Work = std::function<void(Runner&, Progress&)>;
    struct News {
        std::optional<Frame> frame;
        std::vector<Frame> receipts;
        QStringList notices;
    };

    /// `newsReady` is called on the working thread when there is news to take.
    Worker(const Snapshot& start, std::function<void()> newsReady);

    CommandNumber post(Kind kind, Work work);
    CommandNumber commandsPosted() const { return posted_; }
    /// Abandons the moves in time, in hand or waiting, and if asked the slow edits too.
    void cancel(bool editsToo);
    News takeNews();
    /// The share done of the command or journey in hand.
    double fraction() const;
    /// Abandons everything, and ends loop() without waiting for it. No news follows.
    void dismiss();

    /// A thread's whole task: it works as commands come and steps fall due.
    void loop();
    /// In place of loop(): does the next command or else, due or not, the next step of a run.
    /// False if there is neither.
    bool workOnce();

private:
    struct Command {
        Kind kind;
        Work work;
        CommandNumber number;
    };

    void work(std::unique_lock<std::mutex>& lock);

    std::optional<Runner> runner_; ///< This and the next belong to the working thread.
    CommandNumber done_ = 0;
    CommandNumber posted_ = 0;

    mutable std::mutex mutex_; ///< Guards all that follows.
    std::condition_variable wake_;
    std::function<void()> newsReady_;
    std::deque<Command> commands_;
    std::optional<Kind> inHand_; ///< nullopt while it is only running on.
    Stopwatch inHandFor_;
    std::shared_ptr<Progress> progress_ = std::make_shared<Progress>();
    bool dismissed_ = false;
    News news_;
};

} // namespace lifeboat
