#pragma once

#include "base/progress.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <thread>

namespace lifeboat::hashlife {

/// Does work ahead of need on a second core, in the order of asking. An errand may never be done,
/// so its owner must be able to do without it. One thread at a time may call it.
class Errands {
    struct Errand;

public:
    using Work = std::function<void(const Progress&)>;

    /// Letting go of it calls the errand off, and waits for it if it has begun.
    class Ticket {
    public:
        explicit Ticket(std::shared_ptr<Errand> errand) : errand_(std::move(errand)) {}
        Ticket(Ticket&&) = default;
        ~Ticket();

        bool isDone() const;

    private:
        std::shared_ptr<Errand> errand_;
    };

    explicit Errands(bool hasSecondCore) : hasSecondCore_(hasSecondCore) {}
    ~Errands();

    bool hasSecondCore() const { return hasSecondCore_; }
    Ticket start(Work work);

private:
    std::shared_ptr<Errand> next();
    void serve();

    bool hasSecondCore_;
    std::mutex mutex_;
    std::condition_variable asked_;
    bool quitting_ = false;
    std::deque<std::shared_ptr<Errand>> waiting_;
    std::jthread thread_; ///< Last, so that it is joined while the rest exists.
};

} // namespace lifeboat::hashlife
