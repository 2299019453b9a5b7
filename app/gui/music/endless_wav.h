#pragma once

#include <QAudioFormat>
#include <QIODevice>

namespace lifeboat {

/// Reads as a WAV file, hours long, of one stretch of sound over and over. QMediaPlayer's own
/// looping leaves a gap; playing this, it never learns that there is a seam.
/// One thread at a time may call it.
class EndlessWav : public QIODevice {
public:
    /// `samples` holds whole frames of 16-bit sound, at least one. The file begins `startFrame`
    /// frames into them.
    EndlessWav(QByteArray samples, const QAudioFormat& format, qint64 startFrame = 0);

    qint64 size() const override;

protected:
    qint64 readData(char* data, qint64 maxSize) override;
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    QByteArray samples_;
    qint64 start_;
    qint64 soundSize_;
    QByteArray header_;
};

} // namespace lifeboat
