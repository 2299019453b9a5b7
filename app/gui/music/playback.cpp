#include "music/playback.h"

#include "music/reel.h"
#include "music/speaker.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QTimer>

namespace lifeboat {
namespace {

// In milliseconds.
constexpr int quickTick = 10;
constexpr int slowTick = 200;
constexpr int retryTick = 2000; // Qt 6.4 gives no signal when a PulseAudio device appears.
constexpr int fadeOutTime = 500;
constexpr int drainTime = 300; // The device still holds sound from before the fade's end.

} // namespace

Playback::Playback() : timer_(new QTimer(this)) {
    timer_->setSingleShot(true);
    connect(timer_, &QTimer::timeout, this, &Playback::tick);
}

Playback::~Playback() = default;

void Playback::follow(const Wish& wish) {
    if (!wish.sounding)
        announced_.clear();
    wish_ = wish;
    if (reel_ && reelChoice_ == wish_.choice)
        reel_->setOrder(wish_.order);
    timer_->start(0);
}

void Playback::tick() {
    if (speaker_ && (fadeOutEnd_ || !wish_.sounding || reelChoice_ != wish_.choice))
        fadeOut();
    else if (speaker_)
        keepPlaying();
    else if (wish_.sounding)
        startWhenReady();
}

void Playback::fadeOut() {
    if (!fadeOutEnd_) {
        reel_->advanceTo(speakerOrigin_ + speaker_->played());
        fadeOutEnd_ = QDeadlineTimer(fadeOutTime + drainTime);
    }
    const float left =
        static_cast<float>(std::max<qint64>(fadeOutEnd_->remainingTime() - drainTime, 0));
    speaker_->setGain(gain() * left / fadeOutTime);
    if (fadeOutEnd_->hasExpired()) {
        speaker_.reset();
        fadeOutEnd_.reset();
    }
    timer_->start(quickTick);
}

// QMediaPlayer can crash with no device or no codec, so both are tried before one is made.
void Playback::startWhenReady() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        emit deviceFailed(wish_.choice, tr("No sound device was found."));
        return timer_->start(retryTick);
    }
    if (!reel_ || reelChoice_ != wish_.choice) {
        reel_ = std::make_unique<Reel>(wish_.order);
        reelChoice_ = wish_.choice;
        connect(reel_.get(), &Reel::unplayable, this,
                [this](const QString& path, const QString& reason) {
                    emit unplayable(reelChoice_, path, reason);
                });
    }
    reel_->advanceTo(reel_->heard());
    if (reel_->isSpent())
        return;
    if (!reel_->isReady())
        return timer_->start(quickTick);

    // A chosen track keeps its first note; all else comes in gently.
    speakerOrigin_ = reel_->heard();
    const bool gently = !std::exchange(hasSounded_, true) || speakerOrigin_ > 0;
    reel_->stream().rewind(gently ? WavStream::second : WavStream::second / 100);
    speaker_ = Speaker::start(reel_->stream(), device, gain());
    announced_.clear();
    timer_->start(quickTick);
}

void Playback::keepPlaying() {
    if (speaker_->hasFailed()) {
        speaker_.reset();
        emit deviceFailed(reelChoice_, tr("The sound device has stopped working."));
        return timer_->start(retryTick);
    }
    speaker_->setGain(gain());
    reel_->advanceTo(speakerOrigin_ + speaker_->played());
    if (reel_->heard() > speakerOrigin_ && announced_ != reel_->track())
        emit playing(reelChoice_, announced_ = reel_->track());
    if (speaker_->isAtEnd() || reel_->isSpent())
        speaker_.reset();
    timer_->start(slowTick);
}

float Playback::gain() const {
    return static_cast<float>(wish_.volume * wish_.volume);
}

} // namespace lifeboat
