#include "music/playback.h"

#include "music/endless_wav.h"

#include <QAudioDecoder>
#include <QAudioDevice>
#include <QAudioOutput>
#include <QFile>
#include <QFileInfo>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QTimer>
#include <QUrl>

namespace lifeboat {
namespace {

constexpr double fadeMilliseconds = 2000;

// As compose.cpp writes the built-in tracks. Asking for any other rate would resample the two
// ends apart, and they would no longer meet.
QAudioFormat builtInFormat() {
    QAudioFormat format;
    format.setSampleRate(32'000);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

Playback::Playback()
    : format_(builtInFormat()), fadeTimer_(new QTimer(this)), retryTimer_(new QTimer(this)) {
    // Qt 6.4 gives no signal when a PulseAudio device appears.
    retryTimer_->setInterval(2000);
    connect(retryTimer_, &QTimer::timeout, this, [this] {
        if (!QMediaDevices::defaultAudioOutput().isNull())
            restart();
    });
    fadeTimer_->setInterval(20);
    connect(fadeTimer_, &QTimer::timeout, this, &Playback::applyVolume);
}

Playback::~Playback() {
    release();
}

void Playback::play(const QString& path, qint64 startFrame) {
    if (path != path_) {
        release();
        path_ = path;
        samples_.clear();
        resumeFrame_ = startFrame;
    }
    restart();
}

void Playback::stop() {
    release();
}

void Playback::setVolume(double volume) {
    volume_ = volume;
    applyVolume();
}

// QMediaPlayer can crash with no device or no codec, so both are tried before one is made.
void Playback::restart() {
    release();
    sinceStart_.invalidate();
    if (QMediaDevices::defaultAudioOutput().isNull()) {
        fail(tr("No sound device was found."));
        retryTimer_->start();
    } else if (!QFileInfo(path_).isFile()) {
        fail(tr("The track's file has been moved or deleted."));
    } else if (samples_.isEmpty()) {
        decode();
    } else {
        startPlayer();
    }
}

void Playback::decode() {
    const QString noCodec =
        isBuiltIn() ? tr("This system cannot decode Ogg Vorbis. Installing GStreamer's “base” and "
                         "“good” plugins should help.")
                    : tr("The track is not a kind of sound file that this system can play.");
    decoder_ = std::make_unique<QAudioDecoder>();
    source_ = std::make_unique<QFile>(path_);
    if (!source_->open(QIODevice::ReadOnly))
        return fail(tr("The track cannot be read: %1.").arg(source_->errorString()));
    if (!decoder_->isSupported() || decoder_->error() != QAudioDecoder::NoError)
        return fail(noCodec);

    // These may delete the decoder, so they wait until its signal has returned. Their context
    // drops them if it has gone by then.
    connect(
        decoder_.get(), &QAudioDecoder::bufferReady, source_.get(), [this] { takeDecodedSound(); },
        Qt::QueuedConnection);
    connect(
        decoder_.get(), qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), source_.get(),
        [this, noCodec] { fail(noCodec); }, Qt::QueuedConnection);
    connect(
        decoder_.get(), &QAudioDecoder::finished, source_.get(),
        [this, noCodec] {
            if (decoded_.isEmpty())
                return fail(noCodec);
            samples_ = std::move(decoded_);
            samples_.squeeze();
            startPlayer();
        },
        Qt::QueuedConnection);

    if (isBuiltIn()) {
        decoder_->setAudioFormat(format_);
        decoder_->setSourceDevice(source_.get());
    } else {
        decoder_->setSource(QUrl::fromLocalFile(path_));
    }
    decoder_->start();
}

void Playback::takeDecodedSound() {
    const QAudioBuffer buffer = decoder_->read();
    if (!buffer.isValid())
        return;
    if (isBuiltIn())
        decoded_.append(buffer.constData<char>(), buffer.byteCount());
    else
        startPlayer(); // One buffer shows that it will play, and it may be hours long.
}

void Playback::startPlayer() {
    release();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return restart();
    output_ = std::make_unique<QAudioOutput>(device);
    output_->setVolume(0);
    player_ = std::make_unique<QMediaPlayer>();
    player_->setAudioOutput(output_.get());
    connect(
        player_.get(), &QMediaPlayer::errorOccurred, output_.get(),
        [this](QMediaPlayer::Error, const QString& cause) {
            fail(tr("The track cannot be played: %1").arg(cause));
        },
        Qt::QueuedConnection);
    connect(
        player_.get(), &QMediaPlayer::mediaStatusChanged, output_.get(),
        [this](QMediaPlayer::MediaStatus status) {
            if (status == QMediaPlayer::EndOfMedia)
                startPlayer();
        },
        Qt::QueuedConnection);

    if (isBuiltIn()) {
        source_ = std::make_unique<EndlessWav>(samples_, format_, resumeFrame_);
        // With no URL beside it, Qt 6.4's GStreamer player ignores the device.
        player_->setSourceDevice(source_.get(), QUrl("loop.wav"));
    } else {
        player_->setSource(QUrl::fromLocalFile(path_));
    }
    player_->play();
    if (!sinceStart_.isValid()) // A track that only repeats does not fade in again.
        sinceStart_.start();
    applyVolume();
    fadeTimer_->start();
    emit started(path_);
}

void Playback::applyVolume() {
    if (!output_)
        return;
    const double fade = std::min(1.0, sinceStart_.elapsed() / fadeMilliseconds);
    if (fade == 1)
        fadeTimer_->stop();
    const double heard = volume_ * fade;
    output_->setVolume(static_cast<float>(heard * heard));
}

void Playback::release() {
    if (player_ && isBuiltIn())
        resumeFrame_ += player_->position() * format_.sampleRate() / 1000;
    fadeTimer_->stop();
    retryTimer_->stop();
    player_.reset();
    if (decoder_)
        decoder_->stop(); // Or its threads would still be calling it as it is destroyed.
    decoder_.reset();
    output_.reset();
    source_.reset();
    decoded_.clear();
}

void Playback::fail(const QString& reason) {
    release();
    emit failed(path_, reason);
}

} // namespace lifeboat
