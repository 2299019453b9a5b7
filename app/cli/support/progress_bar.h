#pragma once

#include "base/progress.h"

#include <future>
#include <mutex>
#include <string>
#include <thread>

namespace lifeboat::cli {

/// The Progress for one piece of long work. If standard error is a terminal and the work lasts, a
/// bar shows there until this is hidden or destroyed. Print nothing meanwhile.
class ProgressBar {
public:
    /// The label is a word such as "Running".
    explicit ProgressBar(std::string label);
    ~ProgressBar() { hide(); }

    Progress& progress() { return progress_; }
    /// For work with no end: shows these words in place of the bar. Any thread may call it.
    void showTally(std::string words);
    /// Takes the bar off the screen for good, so that the answer can be printed.
    void hide();

private:
    void animate(const std::future<void>& finished) const;

    std::string label_;
    Progress progress_;
    mutable std::mutex tallyMutex_;
    std::string tally_;
    std::promise<void> finish_;
    std::thread painter_;
};

} // namespace lifeboat::cli
