#include "dialogs/export/export_dialog.h"

#include "base/error.h"
#include "base/saving/atomic_save.h"
#include "common/activity_indicator.h"
#include "common/ask.h"
#include "common/file_naming.h"
#include "dialogs/export/export_controls.h"
#include "dialogs/export/picture_preview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace lifeboat {
namespace {

QString describePicture(const Storyboard& board, const PictureStyle& style) {
    const QString size = ExportDialog::tr("%1 × %2 pixels.")
                             .arg(static_cast<int>(style.cellSize.span(board.extent().width)))
                             .arg(static_cast<int>(style.cellSize.span(board.extent().height)));
    if (style.format == PictureFormat::Png)
        return ExportDialog::tr("%1 Opening this picture in Lifeboat gives its cells back.")
            .arg(size);
    if (style.format == PictureFormat::Svg)
        return ExportDialog::tr("%1 It stays sharp at any scale.").arg(size);
    if (board.frames == 1)
        return ExportDialog::tr("%1 One frame.").arg(size);
    if (style.holdSeconds > 0)
        return ExportDialog::tr("%1 %2 frames, with a pause on the last.")
            .arg(size)
            .arg(board.frames);
    return (board.seamless ? ExportDialog::tr("%1 %2 frames that loop seamlessly.")
                           : ExportDialog::tr("%1 %2 frames, then it starts again."))
        .arg(size)
        .arg(board.frames);
}

} // namespace

ExportDialog::ExportDialog(const ExportSource& source, QWidget* parent)
    : FormDialog(tr("Export a picture"), tr("A still or an animation, to share anywhere."),
                 tr("&Save…"), parent),
      source_(source), controls_(new ExportControls(source)), preview_(new PicturePreview),
      copy_(buttons()->addButton(tr("&Copy"), QDialogButtonBox::ActionRole)) {
    copy_->setObjectName("copy");
    copy_->setToolTip(tr("Put the picture on the clipboard"));
    auto* progress = new ActivityIndicator(exporting_);
    progress->watch(planning_);
    auto* side = new QVBoxLayout;
    side->addWidget(controls_);
    side->addStretch();
    side->addWidget(progress);
    body()->addWidget(preview_, 1);
    body()->addLayout(side);
    controls_->setFocus();

    connect(controls_, &ExportControls::subjectChanged, this, &ExportDialog::plan);
    connect(controls_, &ExportControls::lookChanged, this, &ExportDialog::showPlan);
    connect(copy_, &QPushButton::clicked, this, [this] {
        copyPicture(*board_, controls_->pictureStyle(), source_.metadata, exporting_,
                    [this] { finish(); });
    });
    connect(&planning_, &BackgroundJob::failed, this, &ExportDialog::showProblem);
    connect(&exporting_, &BackgroundJob::failed, this, &ExportDialog::showWarning);
    connect(&planning_, &BackgroundJob::runningChanged, this, &ExportDialog::showBusy);
    connect(&exporting_, &BackgroundJob::runningChanged, this, &ExportDialog::showBusy);
    connect(progress, &ActivityIndicator::cancelled, this, [this] {
        if (!board_)
            showProblem(tr("Stopped. Choose another format, part or number of frames."));
    });
    plan();
}

void ExportDialog::plan() {
    board_.reset();
    planning_.start([source = source_, part = controls_->part(),
                     format = controls_->pictureStyle().format, frames = controls_->frames()](
                        Progress& progress) { return source.plan(part, format, frames, progress); },
                    [this](const Storyboard& board) {
                        board_ = board;
                        controls_->suggestCellSize(board);
                        showPlan();
                    });
}

void ExportDialog::showPlan() {
    if (!board_)
        return;
    const PictureStyle style = controls_->pictureStyle();
    preview_->setPicture(*board_, style);
    try {
        checkPictureSize(*board_, style);
        showNote(describePicture(*board_, style));
        copy_->setEnabled(true);
    } catch (const Error& error) {
        showProblem(describe(error));
        copy_->setEnabled(false);
    }
}

void ExportDialog::showBusy() {
    controls_->setEnabled(!exporting_.isRunning());
    if (planning_.isRunning() || exporting_.isRunning()) {
        showWaiting(planning_.isRunning() ? tr("Studying the pattern…")
                                          : tr("Making the picture…"));
        copy_->setEnabled(false);
    } else {
        showPlan();
    }
}

QString ExportDialog::suggestedPath() const {
    return nameWithExtension(source_.suggestedName.isEmpty() ? tr("pattern")
                                                             : source_.suggestedName,
                             std::array{".png", ".svg", ".gif"}.at(
                                 static_cast<std::size_t>(controls_->pictureStyle().format)));
}

void ExportDialog::accept() {
    if (!copy_->isEnabled())
        return;
    askWhereToExport(this, tr("Save picture"), suggestedPath(),
                     [this](const QString& path) { save(path); });
}

void ExportDialog::reject() {
    if (exporting_.isRunning())
        return exporting_.cancel();
    planning_.cancel();
    FormDialog::reject();
}

void ExportDialog::save(const QString& path) {
    const PictureStyle style = controls_->pictureStyle();
    // Whoever typed gun.gif for a PNG did not mean gun.gif.png.
    const QFileInfo file(path);
    if (file.fileName() != QFileInfo(suggestedPath()).fileName() &&
        pictureFormatForName(file.completeBaseName().toStdString()).value_or(style.format) !=
            style.format)
        return showWarning(tr("Nothing was saved: that name ends as another format's does. Choose "
                              "the format here first."));
    exporting_.startWriting(
        [path, style, board = *board_, metadata = source_.metadata](Progress& progress) {
            const std::string bytes = renderPicture(board, style, metadata, progress);
            saveAtomically(path.toStdString(), bytes, {.progress = &progress});
            return path;
        },
        [this](const QString& saved) {
            savedPath_ = saved;
            finish();
        });
}

void ExportDialog::finish() {
    controls_->remember();
    done(Accepted);
}

} // namespace lifeboat
