#pragma once

#include <QHash>
#include <QObject>
#include <QStringList>
#include <QThread>

namespace lifeboat {

class Playback;

struct Track {
    QString title; ///< Untrusted text, if it is a file's name.
    QString path;
    bool builtIn = false;
    QString problem{}; ///< Why it could not be played when it was last tried.
};

/// The background music: the playlist, how loud, and why it is silent. It remembers its choices,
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

    /// Like muting, a pause keeps the place in the track; but it is not remembered. Going on also
    /// unmutes, and unmuting goes on.
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    /// Whether the user wants to hear it: neither muted nor paused.
    bool isSounding() const { return !muted_ && !paused_; }

    /// Shuffled, every track plays once before any plays again.
    bool shuffles() const { return shuffles_; }
    void setShuffles(bool shuffles);
    bool repeatsOne() const { return repeatsOne_; }
    void setRepeatsOne(bool repeatsOne);
    /// Moves on in the playlist, also when one track repeats.
    void next();

    /// From 0 to 100.
    int volume() const { return volume_; }
    void setVolume(int volume);

    /// The built-in pieces, then the user's own.
    QList<Track> tracks() const;
    Track track() const;
    void setTrack(const QString& path);
    /// Plays the first of them. The files stay where they are.
    void addTracks(const QStringList& paths);
    void removeTrack(const QString& path);

    bool isPlaying() const { return playing_; }
    /// Why nothing plays although it is neither muted nor paused, as a sentence. Empty if all is
    /// well.
    QString problem() const { return problem_; }

signals:
    void changed();

private:
    void skip();
    void moveTo(const QString& path);
    void startAfresh();
    void planRound();
    void updatePlayback();
    void takePlaying(int choice, const QString& path);
    void takeUnplayable(int choice, const QString& path, const QString& reason);
    void takeProblem(int choice, const QString& problem);

    bool muted_ = true;
    bool paused_ = false;
    bool shuffles_;
    bool repeatsOne_;
    int volume_;
    QString trackPath_;
    QStringList ownTracks_;
    QHash<QString, QString> trackProblems_;
    QStringList
        round_;      ///< The order of play. It holds the current track, and none known to be bad.
    int choice_ = 0; ///< Counts fresh starts, so that news of an earlier one is ignored.
    bool picked_ = false; ///< The user asked for this very track, so it is not passed over.
    bool playing_ = false;
    QString problem_;

    QThread thread_;
    Playback* playback_ = nullptr; ///< Made when first wanted; deleted as its thread ends.
};

} // namespace lifeboat
