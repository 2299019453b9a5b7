#pragma once

#include <QObject>
#include <QStringList>
#include <QThread>

namespace lifeboat {

class Playback;

struct Track {
    QString title; ///< Untrusted text, if it is a file's name.
    QString path;
    bool builtIn = false;
};

/// The background music: which track, how loud, and why it is silent. It remembers its choices,
/// and no call waits for the sound system. For the GUI thread.
class MusicPlayer : public QObject {
    Q_OBJECT

public:
    explicit MusicPlayer(QObject* parent = nullptr);
    ~MusicPlayer() override;

    /// Fades the music in, unless the user left it muted. Until then it counts as muted.
    void start();

    bool isMuted() const { return muted_; }
    void setMuted(bool muted);

    /// From 0 to 100.
    int volume() const { return volume_; }
    void setVolume(int volume);

    /// The built-in loops, then the user's own.
    QList<Track> tracks() const;
    Track track() const;
    void setTrack(const QString& path);
    /// Plays the first of them. The files stay where they are.
    void addTracks(const QStringList& paths);
    void removeTrack(const QString& path);

    bool isPlaying() const { return playing_; }
    /// Why nothing plays although it is not muted, as a sentence. Empty if all is well.
    QString problem() const { return problem_; }

signals:
    void changed();

private:
    void updatePlayback();
    void takeOutcome(const QString& path, const QString& problem);

    bool muted_ = true;
    int volume_;
    QString trackPath_;
    QStringList ownTracks_;
    bool playing_ = false;
    QString problem_;

    QThread thread_;
    Playback* playback_ = nullptr; ///< Made when first wanted; deleted as its thread ends.
};

} // namespace lifeboat
