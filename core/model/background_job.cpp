#include "model/background_job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace lifeboat {

QString describe(const std::exception& failure) {
    return dynamic_cast<const std::bad_alloc*>(&failure) ? BackgroundJob::tr("out of memory")
                                                         : QString::fromUtf8(failure.what());
}

BackgroundJob::~BackgroundJob() {
    if (progress_)
        progress_->cancel();
}

void BackgroundJob::cancel() {
    if (const auto progress = std::exchange(progress_, nullptr)) {
        progress->cancel();
        emit runningChanged(false);
    }
}

void BackgroundJob::launch(std::function<std::function<void()>(Progress&)> work) {
    const auto earlier = std::exchange(progress_, std::make_shared<Progress>());
    if (earlier)
        earlier->cancel();

    // More threads than cores, so that a save never queues behind a long analysis.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), 16));
    // `this` is touched only on the GUI thread, and only if not cancelled, which destruction does.
    pool.start(
        [this, progress = progress_, work = std::move(work), gui = QCoreApplication::instance()] {
            std::function<void()> finish;
            try {
                progress->throwIfCancelled();
                finish = work(*progress);
            } catch (const std::exception& failure) {
                finish = [this, message = describe(failure)] { emit failed(message); };
            }
            QMetaObject::invokeMethod(gui, [this, progress, finish = std::move(finish)] {
                if (progress->cancelled())
                    return;
                progress_.reset();
                emit runningChanged(false);
                finish();
            });
        });
    if (!earlier)
        emit runningChanged(true);
}

} // namespace lifeboat
