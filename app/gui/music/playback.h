#pragma once

#include <QAudioFormat>
#include <QElapsedTimer>
#include <QObject>

#include <memory>

class QAudioDecoder;
class QAudioOutput;
class QMediaPlayer;
class QTimer;

namespace lifeboat {

/// Plays one track over and over, through QMediaPlayer. It lives on a thread of its own, because
/// starting the system's media framework can take seconds; only that thread may call it.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();
    ~Playback() override;

    /// Fades the track in. A built-in one, whose path starts with a colon, loops with no gap,
    /// from `startFrame` if it is a new choice and otherwise from where it stopped.
    void play(const QString& path, qint64 startFrame = 0);
    /// Lets go of the sound device, so that nothing runs until the next play().
    void stop();
    /// From 0 to 1, as the ear hears it.
    void setVolume(double volume);
    /// The length of the built-in track, once it has started.
    qint64 loopFrames() const { return samples_.size() / format_.bytesPerFrame(); }

signals:
    void started(const QString& path);
    void failed(const QString& path, const QString& reason);

private:
    void restart();
    void decode();
    void takeDecodedSound();
    void startPlayer();
    void applyVolume();
    void release();
    void fail(const QString& reason);
    bool isBuiltIn() const { return path_.startsWith(':'); }

    QString path_;
    double volume_ = 0;

    QByteArray decoded_; ///< What the decoder has given so far.
    QByteArray samples_; ///< The whole of a built-in track, once decoded.
    QAudioFormat format_;
    qint64 resumeFrame_ = 0;

    QTimer* fadeTimer_;
    QTimer* retryTimer_;
    QElapsedTimer sinceStart_;

    // In this order, so that each goes before what it reads from or plays to.
    std::unique_ptr<QIODevice> source_;
    std::unique_ptr<QAudioOutput> output_;
    std::unique_ptr<QAudioDecoder> decoder_;
    std::unique_ptr<QMediaPlayer> player_;
};

} // namespace lifeboat
