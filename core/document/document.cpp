#include "document.h"

#include "atomic_save.h"

#include <QFileInfo>

namespace lifeboat {

Document::Document(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom,
                   QObject* parent)
    : QObject(parent), model_(work.snapshot), metadata_(work.metadata), origin_(work.origin),
      savedMetadata_(work.metadata), recovery_(std::move(recoveredFrom)) {
    if (!recovery_) {
        recovery_ = std::make_shared<RecoveryFile>();
        savedRevision_ = model_.frame().head;
    }
    shownModified_ = isModified();
    connect(&model_, &LifeModel::edited, this, &Document::noteChange);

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
    metadata_ = metadata;
    noteChange();
    emit statusChanged();
}

QString Document::title() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).fileName();
    return metadata_.name.empty() ? tr("Untitled")
                                  : QString::fromStdString(metadata_.name).simplified();
}

QString Document::baseName() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).baseName();
    QString name = title().toLower().left(60);
    std::ranges::replace_if(name, [](QChar c) { return !c.isLetterOrNumber(); }, QChar(' '));
    return name.simplified().replace(' ', '-');
}

bool Document::isModified() const {
    return savedRevision_ != model_.frame().head || metadata_ != savedMetadata_;
}

void Document::noteChange() {
    if (isModified()) {
        // Taken now, because a running world will have eaten the drawing by the time it is written.
        toProtect_ = {model_.snapshot(), metadata_, origin_};
        if (!recoveryDelay_.isActive())
            recoveryDelay_.start();
    } else {
        discard();
    }
    if (isModified() != std::exchange(shownModified_, isModified()))
        emit statusChanged();
}

void Document::writeRecovery() {
    if (protecting_.isRunning()) {
        recoveryDelay_.start();
        return;
    }
    protecting_.start(
        [file = recovery_, work = *toProtect_](Progress& progress) {
            file->write(work, progress);
            return true;
        },
        [this](bool) { recoveryFailing_ = false; });
}

void Document::discard() {
    recoveryDelay_.stop();
    protecting_.cancel();
    toProtect_.reset();
    recovery_->remove();
}

void Document::save(const Draft& draft, const QString& path, FileType type,
                    const std::function<void()>& saved) {
    saving_.start(
        [draft, path, type](Progress& progress) {
            const std::string bytes = writePattern(draft.snapshot, draft.metadata, type, &progress);
            progress.throwIfCancelled();
            saveAtomically(path, bytes);
            return FileOrigin::of(path);
        },
        [this, draft, saved](const FileOrigin& origin) {
            origin_ = origin;
            origin_.generation = draft.snapshot.generation;
            savedRevision_ = draft.revision;
            savedMetadata_ = draft.metadata;
            noteChange();
            emit statusChanged();
            saved();
        });
}

} // namespace lifeboat
