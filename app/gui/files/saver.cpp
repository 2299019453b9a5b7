#include "files/saver.h"

#include "common/ask.h"
#include "common/file_naming.h"
#include "common/number_text.h"
#include "common/recent_files.h"
#include "files/generation_question.h"
#include "files/rule_files.h"

#include <QFileDialog>
#include <QMainWindow>

namespace lifeboat {
namespace {

std::optional<FileType> typeOf(const QString& path) {
    return fileTypeForName(path.toStdString());
}

QString nameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

Saver::Saver(QWidget* window, Document& document, Document::Draft draft,
             std::function<void()> saved)
    : window_(window), document_(&document), draft_(std::move(draft)), saved_(std::move(saved)) {}

void Saver::save() const {
    if (typeOf(document_->origin().path))
        checkChangedOnDisk();
    else
        saveAs();
}

void Saver::saveAs() const {
    QStringList suffixes;
    QStringList filters;
    for (const SaveChoice& choice : saveChoices()) {
        suffixes << QString::fromStdString(choice.extension);
        filters << (choice.gzipped ? tr("%1, gzipped (*%2)") : tr("%1 (*%2)"))
                       .arg(QString::fromUtf8(choice.title), suffixes.last());
    }
    const QFileInfo origin(document_->origin().path);
    auto* dialog = new QFileDialog(window_, tr("Save As"),
                                   origin.filePath().isEmpty() ? savingFolder() : origin.path());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const QString suffix = origin.fileName().mid(document_->baseName().size()).toLower();
    const qsizetype usual = std::max<qsizetype>(suffixes.indexOf(suffix), 0);
    dialog->selectNameFilter(filters[usual]);

    dialog->selectFile(document_->baseName());
    const auto chosenSuffix = [=] {
        return suffixes.value(filters.indexOf(dialog->selectedNameFilter()), suffixes.first());
    };
    keepNameAcrossTypes(*dialog, chosenSuffix);

    openDialog(dialog, document_, [self = *this, chosenSuffix](const QFileDialog& chosen) {
        const QString typed = chosen.selectedFiles().value(0);
        const QString path = typeOf(typed) ? typed : nameWithExtension(typed, chosenSuffix());
        // The dialog has asked only about the name as it was typed. Its own default suffix is not
        // used, because native dialogs add that after asking.
        if (FileOrigin::of(path).path == self.document_->origin().path)
            self.checkChangedOnDisk();
        else if (path != typed && QFile::exists(path))
            self.confirm(tr("Replace %1?").arg(nameOf(path)), tr("A file of that name exists."),
                         tr("Replace"), [self, path] { self.checkLosses(path); });
        else
            self.checkLosses(path);
    });
}

void Saver::confirm(const QString& question, const QString& detail, const QString& goOn,
                    const std::function<void()>& next) const {
    ask(window_, document_, question, detail,
        {{tr("Save As…"), QMessageBox::AcceptRole, [self = *this] { self.saveAs(); }},
         {goOn, QMessageBox::DestructiveRole, next}});
}

void Saver::checkChangedOnDisk() const {
    if (!document_->origin().changedOnDisk())
        checkReadWhole();
    else
        confirm(tr("%1 has changed on disk").arg(document_->title()),
                tr("Another program has written it since you opened or saved it. Replacing it "
                   "loses those changes."),
                tr("Replace"), [self = *this] { self.checkLosses(self.document_->origin().path); });
}

void Saver::checkReadWhole() const {
    if (document_->origin().readWhole || document_->origin().isGone())
        checkStart();
    else
        confirm(tr("%1 holds more than this pattern").arg(document_->title()),
                tr("Only a part of the file was opened. Replacing it loses the rest."),
                tr("Replace"), [self = *this] { self.checkLosses(self.document_->origin().path); });
}

void Saver::checkStart() const {
    const FileOrigin& origin = document_->origin();
    const auto goOn = [self = *this, path = origin.path] { self.checkLosses(path); };
    const bool isLater = draft_.snapshot.generation > origin.generation && !gaveUpStart_;
    if (origin.isGone() || !(isLater || document_->startedOver(draft_)))
        goOn();
    else if (document_->startedOver(draft_))
        confirm(tr("Replace the earlier pattern in %1?").arg(document_->title()),
                tr("This one was started afresh, and the file still holds the one before."),
                tr("Replace"), goOn);
    else
        confirm(
            tr("Replace the starting pattern in %1?").arg(document_->title()),
            tr("The file holds generation %1, and this is generation %2. The start cannot be "
               "worked out from it.")
                .arg(groupedNumber(origin.generation), groupedNumber(draft_.snapshot.generation)),
            tr("Replace"), goOn);
}

void Saver::checkLosses(const QString& path) const {
    const FileType type = typeOf(path).value_or(FileType());
    if (shouldOfferTable(*document_, draft_, type.format))
        return offerTable(
            window_, *document_, draft_, [self = *this, path](const Document::Draft& draft) {
                Saver(self.window_, *self.document_, draft, self.saved_).checkLosses(path);
            });
    const auto write = [self = *this, path, type] {
        self.document_->save(self.draft_, path, type, [path, saved = self.saved_] {
            noteRecentFile(path);
            saved();
        });
    };
    QStringList losses;
    for (const std::string& loss : formatLosses(draft_.snapshot, type.format))
        losses.append(QString::fromStdString(loss));
    QStringList warnings;
    for (const std::string& warning : gollyWarnings(draft_.snapshot, type.format))
        warnings.append(QString::fromStdString(warning) + '.');
    if (losses.isEmpty() && warnings.isEmpty())
        write();
    else if (losses.isEmpty())
        confirm(tr("%1 is not for Golly").arg(nameOf(path)), warnings.join(' '), tr("Save Anyway"),
                write);
    else
        confirm(tr("%1 cannot hold everything").arg(nameOf(path)),
                tr("This format leaves out %1. RLE and macrocell keep it all.")
                    .arg(QLocale().createSeparatedList(losses)),
                tr("Save Anyway"), write);
}

void saveShown(const Shell& shell, PatternEditor& editor, void (Saver::*how)() const) {
    Document& document = editor.document;
    // A save under way may give it another file.
    if (document.waitsForSave([&shell, &editor, how] { saveShown(shell, editor, how); }))
        return;
    document.whenDrafted([&shell, &editor, &document, how](const Document::Drafts& drafts) {
        const Generation edited = drafts.edited.snapshot.generation;
        const auto save = [&shell, &editor, &document, how, edited](const Document::Draft& draft) {
            Saver saver(&shell.window, document, draft, [&editor] {
                const QString title = editor.document.title();
                const Generation kept = editor.document.origin().generation;
                emit editor.notice(
                    kept == editor.model.generation()
                        ? Saver::tr("Saved %1").arg(title)
                        : Saver::tr("Saved generation %L1 in %2").arg(kept).arg(title));
            });
            if (draft.snapshot.generation > edited && edited == document.origin().generation)
                saver.giveUpStart();
            (saver.*how)();
        };
        if (drafts.shown.snapshot.generation > edited)
            askWhichGeneration(&shell.window, &document, drafts, shell.workspace.settings().theme,
                               save);
        else
            save(drafts.shown);
    });
}

} // namespace lifeboat
