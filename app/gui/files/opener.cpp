#include "files/opener.h"

#include "common/ask.h"
#include "common/pattern_mime.h"
#include "common/recent_files.h"
#include "files/ordinary_picture.h"
#include "panels/script/script_plug.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMimeData>

namespace lifeboat {

QByteArrayList localFiles(const QMimeData& data) {
    QByteArrayList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()));
    return paths;
}

Opener::Opener(const Shell& shell) : QObject(&shell.window), shell_(shell) {
    shell.activity.watch(job_, tr("Opening…"));
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& why) {
        if (const auto question = queue_.first().question;
            question && *question && queue_.size() == 1 && failures_.isEmpty()) {
            queue_.clear();
            return (*question)();
        }
        if (const Request failed = queue_.takeFirst(); failed.tab) {
            missingTabs_.append(failed.name);
        } else {
            failures_.append(why);
            lastFailed_ = failed.name;
        }
        readNext();
    });
}

void Opener::browse() {
    auto* dialog = new QFileDialog(&shell_.window, tr("Open"), recentFolder());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QString globs;
    for (const std::string_view extension : patternExtensions())
        globs += '*' + QString::fromUtf8(extension) + ' ';
    dialog->setNameFilters({tr("Patterns (%1*.gz *.zip *.txt *.png)").arg(globs),
                            tr("Pictures (*.png *.bmp *.gif *.jpg *.jpeg)"),
                            tr("Lua scripts (*.lua)"), tr("All files (*)")});
    openDialog(dialog, this, [this](const QFileDialog& chosen) { open(chosen.selectedFiles()); });
}

void Opener::open(const QStringList& patterns) {
    for (const QString& pattern : patterns)
        openNamed({QFile::encodeName(pattern)});
}

void Opener::openNamed(const QByteArrayList& patterns, bool trustsScripts) {
    for (const QByteArray& pattern : patterns) {
        if (isScriptFile(pattern)) {
            enqueue({.name = {}, .read = {}, .runScript = [=, this] {
                         runScriptFile(shell_, pattern, trustsScripts);
                     }});
            continue;
        }
        enqueue(
            asking({QFileInfo(QFile::decodeName(pattern)).fileName(),
                    [pattern](Progress& progress) { return readFileOrPicture(pattern, progress); }},
                   pattern));
    }
}

void Opener::open(const QMimeData& data, const QString& source) {
    if (const QByteArrayList paths = localFiles(data); !paths.isEmpty()) {
        openNamed(paths, false);
        return;
    }
    if (offerToRunText(shell_, patternBytesIn(data)))
        return;
    enqueue(asking({source, [bytes = patternBytesIn(data)](Progress& progress) {
                        return readBytesOrPicture(bytes, progress);
                    }}));
}

bool Opener::recoverAbandoned() {
    const auto files = RecoveryFile::claimAbandoned();
    for (const auto& file : files)
        enqueue({tr("unsaved work"), [file](Progress&) { return file->read(); }, file});
    return !files.empty();
}

bool Opener::restoreTabs() {
    const QList<StoredTab> tabs = storedTabs();
    for (const StoredTab& tab : tabs) {
        const auto read = [tab](Progress& progress) {
            StoredWork work = loadWork(QFile::encodeName(tab.pattern), progress);
            if (tab.isCopy) {
                work.origin = {};
                work.copyOf = tab.pattern;
            }
            return work;
        };
        enqueue({.name = QFileInfo(tab.pattern).fileName(), .read = read, .tab = tab});
    }
    return restoring_ = !tabs.isEmpty();
}

void Opener::finishRestoring() {
    restoring_ = false;
    OpenDocuments& documents = shell_.workspace.documents();
    if (wasCurrent_ && documents.editors().contains(wasCurrent_)) {
        documents.activate(*wasCurrent_);
        wasCurrent_->model.setRunning(wasRunning_ && queue_.isEmpty());
    }
    if (queue_.isEmpty() && documents.showsStandIn())
        emit nothingRestored();
    if (const QStringList missing = std::exchange(missingTabs_, {}); !missing.isEmpty())
        shell_.workspace.announce(
            tr("Moved, deleted or unreadable since last time: %1").arg(missing.join(", ")));
}

void Opener::enqueue(Request request) {
    // Whatever still waits when nothing is being read was cancelled.
    if (!job_.isRunning())
        queue_.clear();
    queue_.append(std::move(request));
    if (!job_.isRunning())
        readNext();
}

void Opener::readNext() {
    while (!queue_.isEmpty() && queue_.first().runScript)
        queue_.takeFirst().runScript();
    if (restoring_ && std::ranges::none_of(queue_, [](const Request& r) { return bool(r.tab); }))
        finishRestoring();
    if (!queue_.isEmpty()) {
        job_.start(queue_.first().read, [this](const StoredWork& work) {
            show(work, queue_.takeFirst());
            readNext();
        });
    } else if (const QStringList failures = std::exchange(failures_, {}); !failures.isEmpty()) {
        tell(&shell_.window,
             failures.size() == 1 ? tr("Could not open %1").arg(lastFailed_)
                                  : tr("Could not open %1 patterns").arg(failures.size()),
             failures.join('\n'));
    }
}

void Opener::show(const StoredWork& work, const Request& request) {
    Workspace& workspace = shell_.workspace;
    if (request.recovery) {
        workspace.documents().add(work, request.recovery);
        workspace.announce(tr("Unsaved work from last time has been recovered."));
        return;
    }
    if (request.tab) {
        if (!request.tab->isCopy && workspace.documents().holding(work))
            return;
        PatternEditor& editor = workspace.documents().add(work);
        request.tab->restore(workspace.view());
        if (request.tab->isCurrent) {
            wasCurrent_ = &editor;
            wasRunning_ = request.tab->runs;
        }
        return;
    }
    // Each note writes the settings to disk, and the list has room for only the last few.
    if (!work.origin.path.isEmpty() && queue_.size() < mostRecentFiles)
        noteRecentFile(work.origin.path);
    if (!work.post.entries.empty())
        return chooseFromPost(work.post, request.name);
    if (PatternEditor* open = workspace.documents().holding(work)) {
        workspace.documents().activate(*open);
        return;
    }
    workspace.documents().add(work);
    QStringList warnings;
    for (const std::string& warning : work.warnings)
        warnings.append(QString::fromStdString(warning));
    if (!warnings.isEmpty())
        tell(&shell_.window, tr("Opened %1, with a warning").arg(request.name),
             warnings.join('\n'));
}

} // namespace lifeboat
