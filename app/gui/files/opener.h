#pragma once

#include "files/session.h"
#include "shell/shell.h"

class QMimeData;

namespace lifeboat {

/// Reads patterns off the GUI thread, one after another, and gives each a tab. A failure says why
/// and changes nothing.
class Opener : public QObject {
    Q_OBJECT

public:
    explicit Opener(const Shell& shell);

    void browse();
    /// A pattern that is open already has its tab shown.
    void open(const QStringList& patterns);
    /// The same, by the bytes that the system knows them by. A script among them is run.
    void openNamed(const QByteArrayList& patterns, bool trustsScripts = true);
    /// Opens the files that it lists, or else its text, which messages call `source`.
    void open(const QMimeData& data, const QString& source);
    /// False if no crash has left any work behind.
    bool recoverAbandoned();
    /// Opens the tabs from last time. False if there were none.
    bool restoreTabs();
    bool isRestoring() const { return restoring_ && job_.isRunning(); }

signals:
    /// None of those could be opened, and there is nothing else to show.
    void nothingRestored();

private:
    struct Request {
        QString name;
        std::function<StoredWork(Progress&)> read;
        std::shared_ptr<RecoveryFile> recovery{};
        std::optional<StoredTab> tab{};
        /// Where a read that fails may leave a question, to be asked in place of telling why.
        std::shared_ptr<std::function<void()>> question{};
        std::function<void()> runScript{}; ///< In place of `read`.
    };

    /// The same request, but one that asks where the user can help: by choosing from the archive
    /// at `path`, by finding a rule's file, or by saying how a picture becomes cells.
    Request asking(const Request& request, const QByteArray& path = {});
    void chooseFromPost(const Post& post, const QString& name);
    void enqueue(Request request);
    void readNext();
    void finishRestoring();
    void show(const StoredWork& work, const Request& request);

    const Shell& shell_;
    BackgroundJob job_;
    QList<Request> queue_; ///< The first is being read.
    QStringList failures_;
    QString lastFailed_;
    bool restoring_ = false;
    QStringList missingTabs_;
    QPointer<PatternEditor> wasCurrent_;
    bool wasRunning_ = false;
};

/// The local files that a drop or the clipboard lists.
QByteArrayList localFiles(const QMimeData& data);

} // namespace lifeboat
