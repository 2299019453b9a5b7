#include "editing/forecast.h"

#include "engines/engine.h"

namespace lifeboat {

Forecast::Forecast() {
    connect(&job_, &BackgroundJob::failed, this, [this] {
        outlook_ = {};
        emit changed();
        startWaiting();
    });
}

void Forecast::setOn(bool on) {
    on_ = on;
    job_.cancel();
    outlook_ = {};
    emit changed();
}

void Forecast::setDistance(Generation distance) {
    distance_ = distance;
    job_.cancel();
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
