#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QStringList>

#include <memory>
#include <optional>

class QTimer;

namespace lifeboat {

class Reel;
class Speaker;

/// Makes the sound follow what the user wants, with a fade at each stop and start. It lives on a
/// thread of its own, because starting the system's media framework can take seconds; only that
/// thread may call it.
class Playback : public QObject {
    Q_OBJECT

public:
    struct Wish {
        int choice = 0;    ///< A new number starts the first track afresh. Signals carry it back.
        QStringList order; ///< Paths that go round and round; never empty.
        bool sounding = false; ///< Otherwise the place is kept, and nothing runs.
        double volume = 0;     ///< From 0 to 1, as the ear hears it.
    };

    Playback();
    ~Playback() override;

    void follow(const Wish& wish);

signals:
    /// The sound has started, or has come to another track.
    void playing(int choice, const QString& path);
    void unplayable(int choice, const QString& path, const QString& reason);
    /// It keeps trying for as long as sound is wanted.
    void deviceFailed(int choice, const QString& reason);

private:
    void tick();
    void fadeOut();
    void startWhenReady();
    void keepPlaying();
    float gain() const;

    Wish wish_;
    QTimer* timer_;
    std::optional<QDeadlineTimer> fadeOutEnd_;
    QString announced_;

    std::unique_ptr<Reel> reel_;
    int reelChoice_ = 0;
    std::unique_ptr<Speaker> speaker_; ///< It reads the reel's stream, so it goes first.
    qint64 speakerOrigin_ = 0;
    bool hasSounded_ = false;
};

} // namespace lifeboat
