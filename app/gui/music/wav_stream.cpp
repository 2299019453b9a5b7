#include "music/wav_stream.h"

#include <QDataStream>
#include <QtEndian>

namespace lifeboat {
namespace {

// Some readers take a WAV's 32-bit sizes as signed, or those near 2^31 to mean "unknown".
constexpr qint64 soundSize = 2'000'000'000;

QByteArray wavHeader(const QAudioFormat& format) {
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

QAudioFormat WavStream::format() {
    QAudioFormat format;
    format.setSampleRate(44'100);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

WavStream::WavStream() {
    open(ReadOnly | Unbuffered);
}

void WavStream::append(QByteArrayView samples) {
    const QMutexLocker lock(&mutex_);
    samples_.append(samples);
    char* added = samples_.data() + samples_.size() - samples.size();
    qToLittleEndian<qint16>(added, samples.size() / 2, added);
}

void WavStream::dropBefore(qint64 place) {
    const QMutexLocker lock(&mutex_);
    const qint64 count = std::clamp<qint64>(place - first_, 0, samples_.size());
    samples_.remove(0, count);
    first_ += count;
}

bool WavStream::dropFrom(qint64 place) {
    const QMutexLocker lock(&mutex_);
    if (place < std::max(taken_, first_))
        return false;
    samples_.truncate(place - first_);
    return true;
}

void WavStream::rewind(qint64 fadeLength) {
    seek(0);
    const QMutexLocker lock(&mutex_);
    origin_ = taken_ = first_;
    for (qint64 at = 0; at < std::min<qint64>(fadeLength, samples_.size()); at += 2) {
        const double gain = static_cast<double>(at) / static_cast<double>(fadeLength);
        char* sample = samples_.data() + at;
        qToLittleEndian<qint16>(qRound(qFromLittleEndian<qint16>(sample) * gain * gain), sample);
    }
}

qint64 WavStream::endPlace() const {
    const QMutexLocker lock(&mutex_);
    return first_ + samples_.size();
}

qint64 WavStream::size() const {
    return headerSize + soundSize;
}

qint64 WavStream::readData(char* data, qint64 maxSize) {
    static const QByteArray header = wavHeader(format());
    const qint64 count = std::clamp<qint64>(size() - pos(), 0, maxSize);
    // Copies what is wanted of bytes that lie at `offset` in the file, and says where that ends.
    const auto copy = [&](const QByteArray& bytes, qint64 offset) -> qint64 {
        const qint64 from = std::max(pos(), offset);
        const qint64 to = std::min(pos() + count, offset + bytes.size());
        if (from >= to)
            return 0;
        std::copy_n(bytes.constData() + (from - offset), to - from, data + (from - pos()));
        return to;
    };
    std::fill_n(data, count, 0);
    copy(header, 0);
    const QMutexLocker lock(&mutex_);
    const qint64 shift = headerSize - origin_;
    taken_ = std::max(taken_, copy(samples_, first_ + shift) - shift);
    return count;
}

} // namespace lifeboat
