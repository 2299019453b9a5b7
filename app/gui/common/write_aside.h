#pragma once

#include "model/background_job.h"

namespace lifeboat {

/// Writes a file in a job of its own, so that no write cancels another. Unless `owner` has gone by
/// then, it calls `done` with the result of `work(Progress&)`, or `failed` with the cause.
template <class Work, class Done, class Failed>
void writeAside(QObject* owner, Work work, Done done, Failed failed) {
    auto* job = new BackgroundJob(owner);
    QObject::connect(job, &BackgroundJob::failed, owner, [job, failed](const QString& cause) {
        job->deleteLater();
        failed(cause);
    });
    job->startWriting(std::move(work), [job, done](const auto& result) {
        job->deleteLater();
        done(result);
    });
}

} // namespace lifeboat
