#include "music/reel.h"

#include <QAudioDecoder>
#include <QFile>
#include <QFileInfo>
#include <QUrl>

namespace lifeboat {
namespace {

// Qt's FFmpeg player reads four seconds ahead of what is heard.
constexpr qint64 leastAhead = 8 * WavStream::second;
constexpr qint64 mostAhead = 20 * WavStream::second;
// Shorter tracks are padded, or repeating one would start decoders without rest.
constexpr qint64 shortestTrack = WavStream::second / 2;
constexpr std::chrono::seconds longestStall(20);

bool isBuiltIn(const QString& path) {
    return path.startsWith(':');
}

QString noCodec(const QString& path) {
    return isBuiltIn(path)
               ? Reel::tr("This system cannot decode Ogg Vorbis. Installing GStreamer's “base” "
                          "and “good” plugins should help.")
               : Reel::tr("The track is not a kind of sound file that this system can play.");
}

} // namespace

Reel::Reel(QStringList order) : order_(std::move(order)), starts_{{order_.first(), 0}} {}

Reel::~Reel() {
    releaseDecoder();
}

void Reel::setOrder(const QStringList& order) {
    order_ = order;
    for (std::size_t i = 1; i < starts_.size(); ++i) {
        const QString wanted = following(starts_[i - 1].path);
        if (starts_[i].path != wanted && stream_.dropFrom(starts_[i].place)) {
            releaseDecoder();
            starts_.resize(i + 1);
            starts_[i].path = wanted;
            stuck_ = false;
        }
    }
}

void Reel::advanceTo(qint64 place) {
    heard_ = std::clamp(place, heard_, stream_.endPlace());
    stream_.dropBefore(heard_);
    while (starts_.size() > 1 && starts_[1].place < heard_)
        starts_.pop_front();
    if (decoder_)
        takeSound();
    while (!decoder_ && !stuck_)
        decodeTrack();
}

bool Reel::isReady() const {
    return stream_.endPlace() - heard_ >= (stuck_ ? 1 : leastAhead);
}

bool Reel::isSpent() const {
    return stuck_ && heard_ == stream_.endPlace();
}

void Reel::decodeTrack() {
    const QString path = starts_.back().path;
    if (!QFileInfo(path).isFile())
        return endTrack(tr("The track's file has been moved or deleted."));
    file_ = std::make_unique<QFile>(path);
    if (!file_->open(QIODevice::ReadOnly))
        return endTrack(tr("The track cannot be read: %1.").arg(file_->errorString()));
    decoder_ = std::make_unique<QAudioDecoder>();
    if (!decoder_->isSupported() || decoder_->error() != QAudioDecoder::NoError)
        return endTrack(noCodec(path));

    // Each of these may delete the decoder, so it waits until the signal has returned. Their
    // context drops them if the decoder has gone by then.
    const auto onSound = [this] { advanceTo(heard_); };
    const auto onEnd = [this] {
        decoderEnded_ = true;
        advanceTo(heard_);
    };
    connect(decoder_.get(), &QAudioDecoder::bufferReady, file_.get(), onSound,
            Qt::QueuedConnection);
    connect(decoder_.get(), &QAudioDecoder::finished, file_.get(), onEnd, Qt::QueuedConnection);
    connect(decoder_.get(), qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), file_.get(),
            onEnd, Qt::QueuedConnection);

    decoder_->setAudioFormat(WavStream::format());
    if (isBuiltIn(path))
        decoder_->setSourceDevice(file_.get());
    else
        decoder_->setSource(QUrl::fromLocalFile(path));
    decoder_->start();
    patience_.setRemainingTime(longestStall);
}

// A decoder waits while its sound is not read, so a track of any length takes the same memory.
void Reel::takeSound() {
    while (decoder_->bufferAvailable()) {
        patience_.setRemainingTime(longestStall);
        if (stream_.endPlace() - heard_ >= mostAhead)
            return;
        const QAudioBuffer buffer = decoder_->read();
        if (!buffer.isValid())
            break;
        stream_.append({buffer.constData<char>(), buffer.byteCount()});
    }
    if (decoderEnded_ || patience_.hasExpired())
        endTrack(noCodec(starts_.back().path));
}

void Reel::endTrack(const QString& reasonIfEmpty) {
    releaseDecoder();
    const auto [path, place] = starts_.back();
    const QString next = following(path);
    if (const qint64 length = stream_.endPlace() - place; length > 0) {
        stream_.append(QByteArray(std::max<qint64>(shortestTrack - length, 0), 0));
        starts_.push_back({next, stream_.endPlace()});
        return;
    }
    stuck_ = place == 0 || next == path;
    if (!stuck_) {
        order_.removeAll(path);
        starts_.back().path = next;
    }
    emit unplayable(path, reasonIfEmpty);
}

void Reel::releaseDecoder() {
    if (decoder_)
        decoder_->stop(); // Or its threads would still be calling it as it is destroyed.
    decoder_.reset();
    file_.reset();
    decoderEnded_ = false;
}

QString Reel::following(const QString& path) const {
    return order_[(order_.indexOf(path) + 1) % order_.size()];
}

} // namespace lifeboat
