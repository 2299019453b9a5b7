#include "files/saver.h"

#include "common/ask.h"
#include "common/number_text.h"
#include "common/recent_files.h"

#include <QFileDialog>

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
    if (const QString path = document_->origin().path; typeOf(path))
        checkChangedOnDisk(path);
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
                                   origin.filePath().isEmpty() ? recentFolder() : origin.path());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    const QString suffix = origin.fileName().mid(document_->baseName().size()).toLower();
    const qsizetype usual = std::max<qsizetype>(suffixes.indexOf(suffix), 0);
    dialog->selectNameFilter(filters[usual]);

    dialog->selectFile(document_->baseName());
    const auto chosenSuffix = [=] {
        return suffixes.value(filters.indexOf(dialog->selectedNameFilter()), suffixes.first());
    };

    openDialog(dialog, document_, [self = *this, chosenSuffix](const QFileDialog& chosen) {
        const QString typed = chosen.selectedFiles().value(0);
        const QString path = typeOf(typed) ? typed : typed + chosenSuffix();
        // The dialog has asked only about the name as it was typed. Its own default suffix is not
        // used, because native dialogs add that after asking.
        if (path == self.document_->origin().path)
            self.checkChangedOnDisk(path);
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

void Saver::checkChangedOnDisk(const QString& path) const {
    if (!document_->origin().changedOnDisk())
        checkGeneration(path);
    else
        confirm(tr("%1 has changed on disk").arg(nameOf(path)),
                tr("Another program has written it since you opened or saved it. Replacing it "
                   "loses those changes."),
                tr("Replace"), [self = *this, path] { self.checkGeneration(path); });
}

void Saver::checkGeneration(const QString& path) const {
    const Generation onDisk = document_->origin().generation;
    if (draft_.snapshot.generation <= onDisk)
        checkLosses(path);
    else
        confirm(tr("Replace the starting pattern in %1?").arg(nameOf(path)),
                tr("The file holds generation %1, and this is generation %2. Life cannot be run "
                   "backwards from it.")
                    .arg(groupedNumber(onDisk), groupedNumber(draft_.snapshot.generation)),
                tr("Replace"), [self = *this, path] { self.checkLosses(path); });
}

void Saver::checkLosses(const QString& path) const {
    const FileType type = typeOf(path).value_or(FileType());
    const auto write = [self = *this, path, type] {
        self.document_->save(self.draft_, path, type, [path, saved = self.saved_] {
            noteRecentFile(path);
            saved();
        });
    };
    QStringList losses;
    for (const std::string& loss : formatLosses(draft_.snapshot, type.format))
        losses.append(QString::fromStdString(loss));
    if (losses.isEmpty())
        write();
    else
        confirm(tr("%1 cannot hold everything").arg(nameOf(path)),
                tr("This format leaves out %1. RLE and macrocell keep it all.")
                    .arg(QLocale().createSeparatedList(losses)),
                tr("Save Anyway"), write);
}

} // namespace lifeboat
