#pragma once

#include <QtGlobal>

#include <memory>

class QAudioDevice;

namespace lifeboat {

class WavStream;

/// Sounds a stream from its beginning, and holds the sound device while it lives. For the music
/// thread.
class Speaker {
public:
    static std::unique_ptr<Speaker> start(WavStream& stream, const QAudioDevice& device,
                                          float gain);
    virtual ~Speaker() = default;

    virtual void setGain(float gain) = 0;
    /// In bytes of sound, and whole frames.
    virtual qint64 played() const = 0;
    virtual bool isAtEnd() const = 0;
    virtual bool hasFailed() const = 0;
};

} // namespace lifeboat
