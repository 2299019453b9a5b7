#pragma once

#include <QAudioFormat>
#include <QIODevice>
#include <QMutex>

namespace lifeboat {

/// Reads as a WAV file, hours long, whose sound is appended while it plays. QMediaPlayer leaves a
/// gap between two sources; playing this, it never learns that there is a seam.
///
/// A place is a count of bytes of sound. Only a window of the sound is held, and the rest reads as
/// silence. One thread may read the device while another changes the sound.
class WavStream : public QIODevice {
public:
    static constexpr qint64 headerSize = 44;
    static constexpr qint64 second = 44'100 * 4;
    /// 16-bit stereo at 44.1 kHz.
    static QAudioFormat format();

    WavStream();

    void append(QByteArrayView samples);
    void dropBefore(qint64 place);
    /// Refuses, and returns false, if the reader has taken any of that sound.
    bool dropFrom(qint64 place);
    /// Makes the file begin with the first sound held, faded in. Call it between two readers.
    void rewind(qint64 fadeLength);

    qint64 endPlace() const;
    qint64 size() const override;

protected:
    qint64 readData(char* data, qint64 maxSize) override;
    qint64 writeData(const char*, qint64) override { return -1; }

private:
    mutable QMutex mutex_;
    QByteArray samples_;
    qint64 first_ = 0;  ///< The place of `samples_`.
    qint64 origin_ = 0; ///< The place at which the file begins.
    qint64 taken_ = 0;  ///< The end of the sound that has been read.
};

} // namespace lifeboat
