#include "music/music_player.h"

#include "music/playback.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QSettings>

namespace lifeboat {
namespace {

constexpr auto mutedKey = "music/muted";
constexpr auto volumeKey = "music/volume";
constexpr auto trackKey = "music/track";
constexpr auto ownTracksKey = "music/ownTracks";
constexpr auto shuffleKey = "music/shuffle";
constexpr auto repeatOneKey = "music/repeatOne";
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
    shuffles_ = settings.value(shuffleKey).toString() == "true";
    repeatsOne_ = settings.value(repeatOneKey).toString() == "true";
    planRound();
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
    paused_ = false;
    QSettings().setValue(mutedKey, muted);
    updatePlayback();
}

void MusicPlayer::setPaused(bool paused) {
    if (!paused)
        setMuted(false);
    paused_ = paused;
    updatePlayback();
}

void MusicPlayer::setShuffles(bool shuffles) {
    shuffles_ = shuffles;
    QSettings().setValue(shuffleKey, shuffles);
    planRound();
    updatePlayback();
}

void MusicPlayer::setRepeatsOne(bool repeatsOne) {
    repeatsOne_ = repeatsOne;
    QSettings().setValue(repeatOneKey, repeatsOne);
    updatePlayback();
}

void MusicPlayer::next() {
    paused_ = false;
    skip();
}

void MusicPlayer::skip() {
    picked_ = false;
    moveTo(round_[(round_.indexOf(track().path) + 1) % round_.size()]);
    startAfresh();
}

void MusicPlayer::setVolume(int volume) {
    volume = std::clamp(volume, 0, 100);
    if (volume == volume_)
        return;
    volume_ = volume;
    QSettings().setValue(volumeKey, volume);
    updatePlayback();
}

QList<Track> MusicPlayer::tracks() const {
    QList<Track> all{{tr("Still Life"), ":/music/still-life.ogg", true},
                     {tr("Glider"), ":/music/glider.ogg", true},
                     {tr("Soup"), ":/music/soup.ogg", true},
                     {tr("Garden of Eden"), ":/music/garden-of-eden.ogg", true},
                     {tr("Pulsar"), ":/music/pulsar.ogg", true},
                     {tr("Methuselah"), ":/music/methuselah.ogg", true}};
    for (const QString& path : ownTracks_)
        all.append({QFileInfo(path).completeBaseName(), path, false});
    for (Track& track : all)
        track.problem = trackProblems_.value(track.path);
    return all;
}

Track MusicPlayer::track() const {
    const QList<Track> all = tracks();
    const auto found = std::ranges::find(all, trackPath_, &Track::path);
    return found == all.end() ? all.first() : *found;
}

void MusicPlayer::setTrack(const QString& path) {
    if (path == track().path && !trackProblems_.contains(path))
        return;
    paused_ = false;
    picked_ = true;
    moveTo(path);
    planRound();
    startAfresh();
}

void MusicPlayer::addTracks(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    for (const QString& path : paths)
        ownTracks_.append(QFileInfo(path).absoluteFilePath());
    ownTracks_.removeDuplicates();
    QSettings().setValue(ownTracksKey, ownTracks_);
    setTrack(QFileInfo(paths.first()).absoluteFilePath());
    planRound();
    setPaused(false);
}

void MusicPlayer::removeTrack(const QString& path) {
    if (path == track().path)
        skip();
    ownTracks_.removeAll(path);
    QSettings().setValue(ownTracksKey, ownTracks_);
    planRound();
    updatePlayback();
}

void MusicPlayer::moveTo(const QString& path) {
    trackPath_ = path;
    QSettings().setValue(trackKey, path);
    if (path == round_.last())
        planRound();
}

void MusicPlayer::startAfresh() {
    ++choice_;
    playing_ = false;
    problem_.clear();
    trackProblems_.remove(track().path);
    updatePlayback();
}

void MusicPlayer::planRound() {
    const QString current = track().path;
    round_.clear();
    for (const Track& track : tracks())
        if (track.problem.isEmpty() || track.path == current)
            round_.append(track.path);
    std::ranges::rotate(round_, std::ranges::find(round_, current));
    if (shuffles_)
        std::shuffle(round_.begin() + 1, round_.end(), *QRandomGenerator::global());
}

void MusicPlayer::updatePlayback() {
    if (!isSounding()) {
        if (trackProblems_.remove(track().path))
            ++choice_; // Going on tries the track again.
        playing_ = false;
        problem_.clear();
    } else if (!playback_) {
        playback_ = new Playback;
        playback_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, playback_, &QObject::deleteLater);
        connect(playback_, &Playback::playing, this, &MusicPlayer::takePlaying);
        connect(playback_, &Playback::unplayable, this, &MusicPlayer::takeUnplayable);
        connect(playback_, &Playback::deviceFailed, this, &MusicPlayer::takeProblem);
        thread_.start();
    }
    if (playback_) {
        QStringList order = round_;
        std::ranges::rotate(order, std::ranges::find(order, track().path));
        const Playback::Wish wish{.choice = choice_,
                                  .order = repeatsOne_ ? order.first(1) : order,
                                  .sounding = isSounding(),
                                  .volume = volume_ / 100.0};
        QMetaObject::invokeMethod(playback_,
                                  [playback = playback_, wish] { playback->follow(wish); });
    }
    emit changed();
}

void MusicPlayer::takePlaying(int choice, const QString& path) {
    if (choice != choice_ || !isSounding())
        return;
    if (!round_.contains(path))
        return skip(); // It was removed just as it came on.
    playing_ = true;
    problem_.clear();
    if (path != track().path) {
        picked_ = false;
        moveTo(path);
    }
    updatePlayback();
}

void MusicPlayer::takeUnplayable(int choice, const QString& path, const QString& reason) {
    if (choice != choice_)
        return;
    trackProblems_.insert(path, reason);
    if (path != track().path) {
        round_.removeAll(path);
        updatePlayback();
    } else if (!picked_ && isSounding() && round_.size() > 1) {
        skip();
        round_.removeAll(path);
        updatePlayback();
    } else {
        takeProblem(choice, reason);
    }
}

void MusicPlayer::takeProblem(int choice, const QString& problem) {
    if (choice != choice_ || !isSounding() || problem == problem_)
        return;
    playing_ = false;
    problem_ = problem;
    emit changed();
}

} // namespace lifeboat
