#include "cli/support/progress_bar.h"

#include "cli/support/terminal_change.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace lifeboat::cli {

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)) {
    if (isatty(STDERR_FILENO))
        painter_ = std::thread([this, finished = finish_.get_future()] { animate(finished); });
}

void ProgressBar::hide() {
    if (painter_.joinable()) {
        finish_.set_value();
        painter_.join();
    }
}

void ProgressBar::showTally(std::string words) {
    const std::scoped_lock lock(tallyMutex_);
    tally_ = std::move(words);
}

void ProgressBar::animate(const std::future<void>& finished) const {
    using namespace std::chrono_literals;
    constexpr int width = 30;
    if (finished.wait_for(400ms) == std::future_status::ready)
        return;
    const TerminalChange line(TerminalChange::Kind::ProgressLine);
    const auto start = std::chrono::steady_clock::now();
    do {
        const double fraction = std::clamp(progress_.fraction(), 0.0, 1.0);
        std::string bar(static_cast<std::size_t>(fraction * width), '#');
        bar.resize(width, '.');
        const auto seconds =
            static_cast<int>((std::chrono::steady_clock::now() - start + 400ms) / 1s);
        std::unique_lock lock(tallyMutex_);
        const std::string tally = tally_;
        lock.unlock();
        if (tally.empty())
            std::fprintf(stderr, "\r%s [%s] %3d%%  %d s", label_.c_str(), bar.c_str(),
                         static_cast<int>(fraction * 100), seconds);
        else
            std::fprintf(stderr, "\r%s: %s  %d s", label_.c_str(), tally.c_str(), seconds);
    } while (finished.wait_for(100ms) == std::future_status::timeout);
}

} // namespace lifeboat::cli
