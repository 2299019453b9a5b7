#include "document/document.h"

#include "base/error.h"
#include "base/saving/atomic_save.h"

#include <QFileInfo>

namespace lifeboat {

Document::Document(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom,
                   QObject* parent)
    : QObject(parent), model_(work.snapshot), metadata_(work.metadata), origin_(work.origin),
      lastEdit_(work.snapshot), savedMetadata_(work.metadata), recovery_(std::move(recoveredFrom)) {
    if (!recovery_) {
        recovery_ = std::make_shared<RecoveryFile>();
        savedRevision_ = model_.frame().head;
    }
    shownModified_ = isModified();
    connect(&model_, &LifeModel::edited, this, [this] {
        lastEdit_ = model_.frame().edited;
        noteChange();
    });

    recoveryDelay_.setSingleShot(true);
    recoveryDelay_.setInterval(std::chrono::seconds(1));
    connect(&recoveryDelay_, &QTimer::timeout, this, &Document::writeRecovery);
    connect(&protecting_, &BackgroundJob::failed, this, [this](const QString& message) {
        recoveryDelay_.start();
        if (!std::exchange(recoveryFailing_, true))
            emit recoveryFailed(message);
    });
}

void Document::setMetadata(const Metadata& metadata) {
    if (metadata.name != metadata_.name)
        ordinal_ = 1;
    metadata_ = metadata;
    noteChange();
    emit statusChanged();
}

QString Document::title() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).fileName();
    const QString name = metadata_.name.empty()
                             ? tr("Untitled")
                             : QString::fromStdString(metadata_.name).simplified();
    return ordinal_ > 1 ? name + ' ' + QString::number(ordinal_) : name;
}

QString Document::baseName() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path.chopped(origin_.path.endsWith(".gz") ? 3 : 0))
            .completeBaseName();
    QString name = title().toLower().left(60);
    std::ranges::replace_if(name, [](QChar c) { return !c.isLetterOrNumber(); }, QChar(' '));
    return name.simplified().replace(' ', '-');
}

bool Document::isModified() const {
    return savedRevision_ != model_.frame().head || metadata_ != savedMetadata_;
}

void Document::noteChange() {
    if (!isModified())
        discard();
    else if (!recoveryDelay_.isActive())
        recoveryDelay_.start();
    if (isModified() != std::exchange(shownModified_, isModified()))
        emit statusChanged();
}

void Document::writeRecovery() {
    if (protecting_.isRunning()) {
        recoveryDelay_.start();
        return;
    }
    protecting_.start(
        [file = recovery_, work = StoredWork{lastEdit_, metadata_, origin_}](Progress& progress) {
            file->write(work, progress);
            return true;
        },
        [this](bool) { recoveryFailing_ = false; });
}

void Document::discard() {
    recoveryDelay_.stop();
    protecting_.cancel();

    recovery_->remove();
}

void Document::save(const Draft& draft, const QString& path, FileType type,
                    const std::function<void()>& saved) {
    if (saving_.isRunning()) {
        connect(
            &saving_, &BackgroundJob::runningChanged, this,
            [=, this] { save(draft, path, type, saved); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    saving_.start(
        [draft, path, type](Progress& progress) {
            std::string bytes;
            try {
                bytes = writePattern(draft.snapshot, draft.metadata, type, &progress);
            } catch (const Error& error) {
                throw Error(error.cause(), path.toStdString());
            }
            progress.throwIfCancelled();
            saveAtomically(path, bytes);
            return FileOrigin::of(path);
        },
        [this, draft, saved](const FileOrigin& origin) {
            origin_ = origin;
            origin_.generation = draft.snapshot.generation;
            savedRevision_ = draft.revision;
            savedMetadata_ = draft.metadata;
            if (draft.revision == model_.frame().head)
                lastEdit_ = draft.snapshot;
            noteChange();
            emit statusChanged();
            saved();
        });
}

} // namespace lifeboat
