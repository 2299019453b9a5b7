#include "model/worker.h"

namespace lifeboat {

Worker::Worker(const Snapshot& start, std::function<void()> newsReady)
    : runner_(start), newsReady_(std::move(newsReady)) {}

CommandNumber Worker::post(Kind kind, Work work) {
    const std::scoped_lock lock(mutex_);
    // While the timeline is dragged, only the newest place matters.
    if (kind == Kind::GoTo && !commands_.empty() && commands_.back().kind == Kind::GoTo)
        commands_.pop_back();
    constexpr double patience = 0.1;
    if (!inHand_ || (kind == Kind::GoTo && inHand_ == kind && commands_.empty() &&
                     inHandFor_.seconds() > patience))
        progress_->cancel();
    commands_.push_back({kind, std::move(work), ++posted_});
    wake_.notify_one();
    return posted_;
}

void Worker::cancel(bool editsToo) {
    const auto yields = [editsToo](Kind kind) {
        return kind == Kind::Move || kind == Kind::GoTo || (editsToo && kind == Kind::Slow);
    };
    {
        const std::scoped_lock lock(mutex_);
        std::erase_if(commands_, [&](const Command& command) { return yields(command.kind); });
        // An edit that was quick on the frame on show may be slow on the world as it now is.
        constexpr double quickSeconds = 0.3;
        if (inHand_ && (yields(*inHand_) || (editsToo && inHandFor_.seconds() > quickSeconds)))
            progress_->cancel();
    }
    post(Kind::Quick, [](Runner& runner, Progress&) { runner.stop(); });
}

Worker::News Worker::takeNews() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
}

double Worker::fraction() const {
    const std::scoped_lock lock(mutex_);
    return progress_->fraction();
}

void Worker::dismiss() {
    const std::scoped_lock lock(mutex_);
    dismissed_ = true;
    newsReady_ = nullptr;
    progress_->cancel();
    wake_.notify_one();
}

void Worker::loop() {
    std::unique_lock lock(mutex_);
    while (!dismissed_) {
        const std::optional<double> due = commands_.empty() ? runner_->secondsUntilDue() : 0;
        if (!due)
            wake_.wait(lock);
        else if (*due > 0)
            wake_.wait_for(lock, std::chrono::duration<double>(*due));
        else
            work(lock);
    }
    lock.unlock();
    runner_.reset();
}

bool Worker::workOnce() {
    std::unique_lock lock(mutex_);
    if (commands_.empty() && !runner_->secondsUntilDue())
        return false;
    work(lock);
    return true;
}

void Worker::work(std::unique_lock<std::mutex>& lock) {
    Work next = &Runner::runOn;
    inHand_.reset();
    if (!commands_.empty()) {
        next = std::move(commands_.front().work);
        done_ = commands_.front().number;
        inHand_ = commands_.front().kind;
        inHandFor_ = {};
        commands_.pop_front();
    }
    const auto progress = progress_ = std::make_shared<Progress>();

    lock.unlock();
    try {
        std::exchange(next, nullptr)(*runner_, *progress);
    } catch (const std::exception& failure) {
        if (!dynamic_cast<const Cancelled*>(&failure))
            runner_->fail(failure);
    }
    std::optional<Frame> frame = runner_->frame();
    frame->commandsDone = done_;
    lock.lock();

    if (inHand_ == Kind::Receipt)
        news_.receipts.push_back(*frame);
    news_.notices += runner_->takeNotices();
    std::swap(news_.frame, frame);
    if (!frame && newsReady_)
        newsReady_();
    // Freeing a stale frame can take a while, and must not hold up the window.
    lock.unlock();
    frame.reset();
    lock.lock();
}

} // namespace lifeboat
