#include "editing/forecast.h"

#include "engines/engine.h"

namespace lifeboat {

Forecast::Forecast() {
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& why) {
        outlook_ = {};
        emit changed();
        if (!std::exchange(failing_, true))
            emit failed(why);
        startWaiting();
    });
}

void Forecast::set(bool on, Generation distance) {
    if (on != std::exchange(on_, on))
        outlook_ = {};
    distance_ = distance;
    failing_ = false;
    waiting_ = nullptr;
    job_.cancel();
    emit changed();
}

void Forecast::update(Source source) {
    if (!on_)
        return;
    waiting_ = std::move(source);
    // Work under way may finish, or a moving mouse would never see a result; but not for ever.
    constexpr int patienceMs = 2000;
    if (!job_.isRunning() || jobAge_.hasExpired(patienceMs))
        startWaiting();
}

void Forecast::startWaiting() {
    if (!waiting_)
        return;
    jobAge_.start();
    job_.start([source = std::exchange(waiting_, nullptr), distance = distance_](
                   Progress& progress) { return lookAhead(source(), distance, progress); },
               [this](const Outlook& outlook) {
                   outlook_ = outlook;
                   failing_ = false;
                   emit changed();
                   startWaiting();
               });
}

Forecast::Outlook Forecast::lookAhead(const Snapshot& world, Generation distance,
                                      Progress& progress) {
    // A trail helps to aim a few objects; in a crowd it would only cover everything.
    constexpr Count mostCellsWithTrail = 2000;
    constexpr Generation mostSamples = 128;
    const bool traced = world.pattern.population() <= mostCellsWithTrail;
    const Generation stride = traced ? (distance + mostSamples - 1) / mostSamples : distance;

    const auto engine = makeEngine("auto", {.threads = 1});
    engine->load(world);
    Outlook outlook;
    for (Generation done = 0; done < distance; done += stride) {
        engine->advance(std::min(stride, distance - done), progress);
        progress.throwIfCancelled();
        outlook.cells = engine->snapshot().pattern;
        if (traced)
            outlook.trail = outlook.trail.overlaid(outlook.cells);
    }
    return outlook;
}

} // namespace lifeboat
