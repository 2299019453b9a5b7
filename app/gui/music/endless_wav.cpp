#include "music/endless_wav.h"

#include <QDataStream>
#include <QtEndian>

namespace lifeboat {
namespace {

// Some readers take a WAV's 32-bit sizes as signed, or those near 2^31 to mean "unknown".
constexpr qint64 longestSound = 2'000'000'000;

QByteArray wavHeader(const QAudioFormat& format, qint64 soundSize) {
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << quint32(36 + soundSize);
    out.writeRawData("WAVEfmt ", 8);
    out << quint32(16) << quint16(1) << quint16(format.channelCount())
        << quint32(format.sampleRate()) << quint32(format.sampleRate() * format.bytesPerFrame())
        << quint16(format.bytesPerFrame()) << quint16(16);
    out.writeRawData("data", 4);
    out << quint32(soundSize);
    return header;
}

} // namespace

EndlessWav::EndlessWav(QByteArray samples, const QAudioFormat& format, qint64 startFrame)
    : samples_(std::move(samples)), start_(startFrame * format.bytesPerFrame()),
      soundSize_(longestSound - longestSound % format.bytesPerFrame()),
      header_(wavHeader(format, soundSize_)) {
    if constexpr (QSysInfo::ByteOrder == QSysInfo::BigEndian)
        qToLittleEndian<qint16>(samples_.data(), samples_.size() / 2, samples_.data());
    open(ReadOnly | Unbuffered);
}

qint64 EndlessWav::size() const {
    return header_.size() + soundSize_;
}

qint64 EndlessWav::readData(char* data, qint64 maxSize) {
    const qint64 wanted = std::clamp<qint64>(size() - pos(), 0, maxSize);
    for (qint64 done = 0; done < wanted;) {
        const qint64 at = pos() + done;
        const QByteArrayView rest =
            at < header_.size()
                ? QByteArrayView(header_).sliced(at)
                : QByteArrayView(samples_).sliced((start_ + at - header_.size()) % samples_.size());
        const qint64 count = std::min<qint64>(rest.size(), wanted - done);
        std::copy_n(rest.data(), count, data + done);
        done += count;
    }
    return wanted;
}

} // namespace lifeboat
