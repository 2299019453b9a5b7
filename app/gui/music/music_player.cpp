#include "music/music_player.h"

#include "music/playback.h"

#include <QFileInfo>
#include <QSettings>

namespace lifeboat {
namespace {

constexpr auto mutedKey = "music/muted";
constexpr auto volumeKey = "music/volume";
constexpr auto trackKey = "music/track";
constexpr auto ownTracksKey = "music/ownTracks";
constexpr int defaultVolume = 50;

} // namespace

MusicPlayer::MusicPlayer(QObject* parent) : QObject(parent) {
    const QSettings settings;
    bool isNumber = false;
    const int volume = settings.value(volumeKey).toInt(&isNumber);
    volume_ = isNumber && volume >= 0 && volume <= 100 ? volume : defaultVolume;
    trackPath_ = settings.value(trackKey).toString();
    ownTracks_ = settings.value(ownTracksKey).toStringList();
    ownTracks_.removeAll(QString());
    thread_.setObjectName("music");
}

MusicPlayer::~MusicPlayer() {
    thread_.quit();
    thread_.wait();
}

void MusicPlayer::start() {
    if (QSettings().value(mutedKey).toString() != "true")
        setMuted(false);
}

void MusicPlayer::setMuted(bool muted) {
    if (muted == muted_)
        return;
    muted_ = muted;
    QSettings().setValue(mutedKey, muted);
    updatePlayback();
}

void MusicPlayer::setVolume(int volume) {
    volume = std::clamp(volume, 0, 100);
    if (volume == volume_)
        return;
    volume_ = volume;
    QSettings().setValue(volumeKey, volume);
    if (playback_)
        QMetaObject::invokeMethod(
            playback_, [playback = playback_, volume] { playback->setVolume(volume / 100.0); });
    emit changed();
}

QList<Track> MusicPlayer::tracks() const {
    QList<Track> all{{tr("Still Life"), ":/music/still-life.ogg", true},
                     {tr("Glider"), ":/music/glider.ogg", true}};
    for (const QString& path : ownTracks_)
        all.append({QFileInfo(path).completeBaseName(), path, false});
    return all;
}

Track MusicPlayer::track() const {
    const QList<Track> all = tracks();
    const auto found = std::ranges::find(all, trackPath_, &Track::path);
    return found == all.end() ? all.first() : *found;
}

void MusicPlayer::setTrack(const QString& path) {
    if (path == track().path)
        return;
    trackPath_ = path;
    QSettings().setValue(trackKey, path);
    updatePlayback();
}

void MusicPlayer::addTracks(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    for (const QString& path : paths)
        ownTracks_.append(QFileInfo(path).absoluteFilePath());
    ownTracks_.removeDuplicates();
    QSettings().setValue(ownTracksKey, ownTracks_);
    setTrack(QFileInfo(paths.first()).absoluteFilePath());
    setMuted(false);
    emit changed();
}

void MusicPlayer::removeTrack(const QString& path) {
    if (path == track().path)
        setTrack(tracks().first().path);
    ownTracks_.removeAll(path);
    QSettings().setValue(ownTracksKey, ownTracks_);
    emit changed();
}

void MusicPlayer::updatePlayback() {
    playing_ = false;
    problem_.clear();
    if (!playback_ && !muted_) {
        playback_ = new Playback;
        playback_->setVolume(volume_ / 100.0);
        playback_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, playback_, &QObject::deleteLater);
        connect(playback_, &Playback::started, this,
                [this](const QString& path) { takeOutcome(path, {}); });
        connect(playback_, &Playback::failed, this, &MusicPlayer::takeOutcome);
        thread_.start();
    }
    if (!muted_)
        QMetaObject::invokeMethod(
            playback_, [playback = playback_, path = track().path] { playback->play(path); });
    else if (playback_)
        QMetaObject::invokeMethod(playback_, &Playback::stop);
    emit changed();
}

void MusicPlayer::takeOutcome(const QString& path, const QString& problem) {
    if (muted_ || path != track().path)
        return; // The user has moved on since.
    playing_ = problem.isEmpty();
    problem_ = problem;
    emit changed();
}

} // namespace lifeboat
