#pragma once

#include "document/recovery_file.h"
#include "model/background_job.h"
#include "model/life_model.h"

namespace lifeboat {

/// A LifeModel with its file: its name and comments, whether it is saved, and the recovery file
/// that holds it while it is not. Call it from the GUI thread only.
class Document : public QObject {
    Q_OBJECT

public:
    /// Pass the recovery file that the work was read from, if it was.
    explicit Document(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom = nullptr,
                      QObject* parent = nullptr);

    LifeModel& model() { return model_; }
    const LifeModel& model() const { return model_; }
    const FileOrigin& origin() const { return origin_; }
    const Metadata& metadata() const { return metadata_; }
    void setMetadata(const Metadata& metadata);
    /// The file's name, or else the pattern's. It is plain text.
    QString title() const;
    /// Tells it from others of its title, until it has a file. The first shows no number.
    void setOrdinal(int ordinal) { ordinal_ = ordinal; }
    /// A name for a file made from it, without an extension.
    QString baseName() const;

    /// Running and rewinding are not edits.
    bool isModified() const;
    bool isRecovered() const { return !savedRevision_; }

    /// What is on show now, to be saved once any questions are answered.
    struct Draft {
        Snapshot snapshot;
        Metadata metadata;
        RevisionId revision;
    };
    Draft draft() const { return {model_.snapshot(), metadata_, model_.frame().revision}; }
    /// The world as the last edit left it, however it has been run or rewound since.
    Draft lastEdit() const { return {lastEdit_, metadata_, model_.frame().head}; }
    /// Writes off the GUI thread, after any save under way, then calls `saved`. If it fails,
    /// saving() tells why.
    void save(const Draft& draft, const QString& path, FileType type,
              const std::function<void()>& saved);
    BackgroundJob& saving() { return saving_; }

    /// Gives up unsaved work for good. Without this call, it comes back at the next start.
    void discard();

signals:
    /// The title, or whether it is modified.
    void statusChanged();
    /// The recovery file could not be written. It is tried again.
    void recoveryFailed(const QString& message);

private:
    void noteChange();
    void writeRecovery();

    LifeModel model_;
    Metadata metadata_;
    FileOrigin origin_;
    int ordinal_ = 1;
    Snapshot lastEdit_;
    Metadata savedMetadata_;
    std::optional<RevisionId> savedRevision_;
    bool shownModified_ = false;
    BackgroundJob saving_;

    std::shared_ptr<RecoveryFile> recovery_;

    QTimer recoveryDelay_;
    BackgroundJob protecting_;
    bool recoveryFailing_ = false;
};

} // namespace lifeboat
