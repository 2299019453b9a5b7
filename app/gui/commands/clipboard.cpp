#include "commands/clipboard.h"

#include "base/error.h"
#include "files/opener.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMimeData>

namespace lifeboat {
namespace {

QString clipboardText(const Snapshot& cells, Progress& progress) {
    constexpr Count mostCellsAsRle = 20'000'000;
    const bool vast = cells.pattern.population() > mostCellsAsRle;
    return QString::fromStdString(
        writePattern(cells, {}, {vast ? Format::Macrocell : Format::Rle}, &progress));
}

} // namespace

Clipboard::Clipboard(const Shell& shell)
    : QObject(&shell.window), writing_(shell.addJob(tr("Copying…"))),
      reading_(shell.addJob(tr("Pasting…"))) {}

void Clipboard::copy(const Editor& editor) {
    const Snapshot chosen = editor.chosen();
    if (chosen.pattern.empty())
        throw Error(tr("There are no live cells to copy.").toStdString());
    // Without position, generation and world, it is the plain RLE that forums expect.
    beingWritten_ = detached(chosen);
    writing_->start(
        [copied = beingWritten_](Progress& progress) { return clipboardText(copied, progress); },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
}

void Clipboard::paste(Editor& editor) {
    if (writing_->isRunning()) {
        editor.pickUp(beingWritten_);
        return;
    }
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString file = data ? localFiles(*data).value(0) : QString();
    reading_->start(
        [file, text = data ? data->text().toStdString() : ""](Progress& progress) {
            try {
                return file.isEmpty() ? StoredWork::of(readPattern(text, {}, &progress))
                                      : loadWork(file, progress);
            } catch (const Error& error) {
                throw Error(tr("Nothing was pasted: %1").arg(error.what()).toStdString());
            }
        },
        [target = QPointer(&editor)](const StoredWork& work) {
            if (!target)
                return;
            target->pickUp(work.snapshot);
            if (!work.warnings.empty())
                emit target->notice(QString::fromStdString(work.warnings.front()));
        });
}

} // namespace lifeboat
