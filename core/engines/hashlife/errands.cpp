#include "engines/hashlife/errands.h"

#include "base/helper_thread.h"

namespace lifeboat::hashlife {

struct Errands::Errand {
    Work work;
    Progress progress;
    std::mutex running;
    std::atomic<bool> done = false;
};

Errands::Ticket::~Ticket() {
    if (!errand_)
        return;
    errand_->progress.cancel();
    const std::lock_guard lock(errand_->running);
}

bool Errands::Ticket::isDone() const {
    return errand_->done;
}

Errands::~Errands() {
    {
        const std::lock_guard lock(mutex_);
        quitting_ = true;
    }
    asked_.notify_one();
}

Errands::Ticket Errands::start(Work work) {
    auto errand = std::make_shared<Errand>();
    errand->work = std::move(work);
    if (!thread_.joinable())
        thread_ = startHelper([this] { serve(); });
    // If the system refuses a thread, the owners do without.
    hasSecondCore_ = thread_.joinable();
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(errand);
    }
    asked_.notify_one();
    return Ticket(std::move(errand));
}

std::shared_ptr<Errands::Errand> Errands::next() {
    std::unique_lock lock(mutex_);
    asked_.wait(lock, [&] { return quitting_ || !waiting_.empty(); });
    if (quitting_)
        return nullptr;
    std::shared_ptr<Errand> first = std::move(waiting_.front());
    waiting_.pop_front();
    return first;
}

void Errands::serve() {
    while (const std::shared_ptr<Errand> errand = next()) {
        const std::lock_guard lock(errand->running);
        try {
            errand->progress.throwIfCancelled();
            errand->work(errand->progress);
            errand->done = true;
        } catch (const std::exception&) {
            // It was called off, or there is no memory for it.
            continue;
        }
    }
}

} // namespace lifeboat::hashlife
