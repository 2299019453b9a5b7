#pragma once

#include "music/wav_stream.h"

#include <QDeadlineTimer>
#include <QStringList>

#include <deque>
#include <memory>

class QAudioDecoder;

namespace lifeboat {

/// Decodes tracks end to end into one stream, a little ahead of what is heard. A track that cannot
/// be played is passed over, unless it is the very first. For the music thread.
class Reel : public QObject {
    Q_OBJECT

public:
    /// The tracks go round in this order, from the first. Call advanceTo() to begin.
    explicit Reel(QStringList order);
    ~Reel() override;

    /// Changes what follows the track that is being heard.
    void setOrder(const QStringList& order);
    /// Takes note that the stream has been heard up to this place, and decodes further.
    void advanceTo(qint64 place);

    WavStream& stream() { return stream_; }
    qint64 heard() const { return heard_; }
    /// The path of the track that is being heard.
    QString track() const { return starts_.front().path; }
    /// Whether there is more in the stream than a player takes at once.
    bool isReady() const;
    /// Whether all that could be decoded has been heard.
    bool isSpent() const;

signals:
    void unplayable(const QString& path, const QString& reason);

private:
    struct Start {
        QString path;
        qint64 place;
    };

    void decodeTrack();
    void takeSound();
    void endTrack(const QString& reasonIfEmpty);
    void releaseDecoder();
    QString following(const QString& path) const;

    QStringList order_;
    std::deque<Start> starts_; ///< From the track being heard to the one being decoded.
    WavStream stream_;
    qint64 heard_ = 0;

    std::unique_ptr<QIODevice> file_;
    std::unique_ptr<QAudioDecoder> decoder_;
    bool decoderEnded_ = false;
    bool stuck_ = false; ///< No track is left to decode.
    QDeadlineTimer patience_;
};

} // namespace lifeboat
