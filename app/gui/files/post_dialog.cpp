#include "files/post_dialog.h"

#include "common/number_text.h"
#include "picture/screen/thumbnail.h"

#include <QBoxLayout>
#include <QListWidget>

namespace lifeboat {

PostDialog::PostDialog(Post post, Purpose purpose, const Theme& theme, QWidget* parent)
    : FormDialog(tr("This text holds %L1 patterns").arg(post.entries.size() + post.unread),
                 purpose == Purpose::Open ? tr("Choose one or more. Each opens in its own tab.")
                                          : tr("Choose the one to paste."),
                 purpose == Purpose::Open ? tr("Open") : tr("Paste"), parent),
      post_(std::move(post)), list_(new QListWidget) {
    constexpr QSize pictureSize(150, 100);
    const QSize tile = pictureSize + QSize(16, 3 * fontMetrics().lineSpacing() + 16);
    list_->setAccessibleName(tr("Patterns"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(pictureSize);
    list_->setSpacing(3);
    list_->setMinimumSize(3 * tile.width() + 48,
                          (post_.entries.size() > 3 ? 2 : 1) * (tile.height() + 6) + 14);
    if (purpose == Purpose::Open)
        list_->setSelectionMode(QAbstractItemView::ExtendedSelection);

    const auto line = [&](const std::string& text) {
        return fontMetrics().elidedText(QString::fromStdString(text.substr(0, 400)).simplified(),
                                        Qt::ElideRight, pictureSize.width());
    };
    for (auto& [file, fault] : post_.entries) {
        if (file.metadata.name.empty())
            file.metadata.name = tr("Pattern %1").arg(list_->count() + 1).toStdString();
        const Snapshot& world = file.snapshot;
        const Rect box = world.pattern.bounds();
        const QPixmap picture =
            QPixmap::fromImage(screenThumbnail(world, box, pictureSize, theme, devicePixelRatio()));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        const QString facts = fault.empty()
                                  ? tr("%1 × %2\n%3")
                                        .arg(groupedNumber(box.width), groupedNumber(box.height),
                                             line(world.rule.toString()))
                                  : tr("Cannot be read");
        (new QListWidgetItem(icon, line(file.metadata.name) + '\n' + facts, list_))
            ->setSizeHint(tile);
    }
    body()->addWidget(list_);
    connect(list_, &QListWidget::itemSelectionChanged, this, &PostDialog::showChoice);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    const auto readable = std::ranges::find(post_.entries, std::string(), &Post::Entry::fault);
    list_->setCurrentRow(static_cast<int>(readable - post_.entries.begin()));
    list_->setFocus();
}

void PostDialog::showChoice() {
    QString fault;
    for (const QListWidgetItem* item : list_->selectedItems())
        if (const std::string& why = post_.entries[list_->row(item)].fault; !why.empty())
            fault = tr("Pattern %1 cannot be read: %2")
                        .arg(QString::number(list_->row(item) + 1), QString::fromStdString(why));
    if (chosen().empty())
        fault.isEmpty() ? showWaiting(tr("Choose a pattern.")) : showProblem(fault);
    else if (!fault.isEmpty())
        showWarning(fault);
    else
        showNote(post_.unread == 0 ? QString()
                                   : tr("Only the first %L1 are shown.").arg(list_->count()));
}

std::vector<PatternFile> PostDialog::chosen() const {
    std::vector<PatternFile> files;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->isSelected() && post_.entries[row].fault.empty())
            files.push_back(post_.entries[row].file);
    return files;
}

} // namespace lifeboat
