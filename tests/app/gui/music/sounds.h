#pragma once

#include <QByteArray>
#include <QDataStream>
#include <QFile>

#include <cmath>
#include <numbers>
#include <span>

namespace lifeboat {

constexpr int rate = 44'100;
constexpr int patience = 60'000;

inline QString writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path : QString();
}

/// Stereo frames of one endless sine wave. Its stretches join with no click only in their order.
inline QByteArray tone(int firstFrame, int frames, int frameRate = rate) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    for (int frame = firstFrame; frame < firstFrame + frames; ++frame) {
        const auto height =
            static_cast<qint16>(10'000 * std::sin(2 * std::numbers::pi * 210 * frame / frameRate));
        out << height << height;
    }
    return bytes;
}

inline QByteArray wavFile(const QByteArray& sound, int frameRate = rate) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << quint32(36 + sound.size());
    out.writeRawData("WAVEfmt \x10\0\0\0\1\0\2\0", 16);
    out << quint32(frameRate) << quint32(4 * frameRate);
    out.writeRawData("\4\0\x10\0data", 8);
    out << quint32(sound.size());
    return bytes + sound;
}

inline std::span<const qint16> samplesOf(const QByteArray& bytes) {
    return {reinterpret_cast<const qint16*>(bytes.constData()),
            static_cast<std::size_t>(bytes.size() / 2)};
}

inline double loudness(std::span<const qint16> sound) {
    double energy = 0;
    for (const double sample : sound)
        energy += sample * sample;
    return std::sqrt(energy / static_cast<double>(sound.size()));
}

} // namespace lifeboat
