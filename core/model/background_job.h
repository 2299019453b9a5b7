#pragma once

#include "base/progress.h"

#include <QObject>

#include <functional>
#include <memory>

namespace lifeboat {

/// Runs one piece of work at a time off the GUI thread. Starting another cancels the one before,
/// and cancelled work never reports back. Call it from the GUI thread only.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Cancels without waiting, so the work must own all that it touches.
    ~BackgroundJob() override;

    /// Calls `work(Progress&)` on a pool thread, then `done(result)` on the GUI thread.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](Progress& progress) mutable {
            return std::function<void()>(
                [result = work(progress), done]() mutable { done(std::move(result)); });
        });
    }
    void cancel();

    bool isRunning() const { return bool(progress_); }
    /// The share done, from 0 to 1.
    double fraction() const { return progress_ ? progress_->fraction() : 0; }

signals:
    void runningChanged(bool running);
    /// The work threw. The message is plain text.
    void failed(const QString& message);

private:
    /// The work gives back what is left to do on the GUI thread.
    void launch(std::function<std::function<void()>(Progress&)> work);

    std::shared_ptr<Progress> progress_;
};

/// Words for users about an exception.
QString describe(const std::exception& failure);

} // namespace lifeboat
