#include "music/speaker.h"

#include "music/wav_stream.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QAudioSink>
#include <QLibraryInfo>
#include <QMediaPlayer>
#include <QUrl>
#include <QVersionNumber>

namespace lifeboat {
namespace {

class PlayerSpeaker : public Speaker {
public:
    PlayerSpeaker(WavStream& stream, const QAudioDevice& device, float gain) : output_(device) {
        output_.setVolume(gain);
        player_.setAudioOutput(&output_);
        // With no URL beside it, Qt 6.4's GStreamer player ignores the device.
        player_.setSourceDevice(&stream, QUrl("playlist.wav"));
        player_.play();
    }

    void setGain(float gain) override { output_.setVolume(gain); }
    qint64 played() const override { return player_.position() / 10 * (WavStream::second / 100); }
    bool isAtEnd() const override { return player_.mediaStatus() == QMediaPlayer::EndOfMedia; }
    bool hasFailed() const override { return player_.error() != QMediaPlayer::NoError; }

private:
    QAudioOutput output_;
    QMediaPlayer player_;
};

class SinkSpeaker : public Speaker {
public:
    SinkSpeaker(WavStream& stream, const QAudioDevice& device, float gain)
        : stream_(stream), sink_(device, WavStream::format()) {
        stream_.seek(WavStream::headerSize);
        sink_.setBufferSize(bufferSize);
        sink_.setVolume(gain);
        sink_.start(&stream_);
    }

    void setGain(float gain) override { sink_.setVolume(gain); }
    qint64 played() const override {
        return std::max<qint64>(stream_.pos() - WavStream::headerSize - bufferSize, 0) / 4 * 4;
    }
    bool isAtEnd() const override { return stream_.atEnd(); }
    bool hasFailed() const override { return sink_.state() == QAudio::StoppedState; }

private:
    static constexpr qint64 bufferSize = WavStream::second / 4;

    WavStream& stream_;
    QAudioSink sink_;
};

} // namespace

// From Qt 6.5 QMediaPlayer writes to a device that Qt frees when the sound server stops, and so
// crashes; 6.10 is sound again. A sink that pulls for itself has no such device.
std::unique_ptr<Speaker> Speaker::start(WavStream& stream, const QAudioDevice& device, float gain) {
    const QVersionNumber qt = QLibraryInfo::version();
    if (qt >= QVersionNumber(6, 5) && qt < QVersionNumber(6, 10))
        return std::make_unique<SinkSpeaker>(stream, device, gain);
    return std::make_unique<PlayerSpeaker>(stream, device, gain);
}

} // namespace lifeboat
