#include "panels/library/entry_details.h"

#include "common/plain_text.h"

#include <QFileInfo>
#include <QLabel>
#include <QVBoxLayout>

namespace lifeboat {

EntryDetails::EntryDetails(QWidget* parent)
    : QScrollArea(parent), name_(plainLabel({}, Tone::Heading)),
      facts_(plainLabel({}, Tone::Quiet)), description_(plainLabel()),
      credit_(plainLabel({}, Tone::Quiet)) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(2, 2, 2, 0);
    column->setSpacing(3);
    for (QLabel* label : {name_, facts_, description_, credit_}) {
        label->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(fontMetrics().lineSpacing() * 8 + 8);
    setAccessibleName(tr("About this pattern"));
    setEntry(nullptr);
}

void EntryDetails::setEntry(const LibraryEntry* entry) {
    if (entry) {
        QStringList credit{entry->author, entry->year};
        credit.removeAll(QString());
        name_->setText(entry->name);
        facts_->setText(entry->facts.isEmpty() ? QFileInfo(entry->path).fileName() : entry->facts);
        description_->setText(entry->description);
        credit_->setText(credit.join(", "));
    } else {
        name_->setText(tr("Pick a pattern"));
        facts_->setText(tr("Point at one to see it move.\nClick to stamp it on the canvas.\n"
                           "Double-click to open it by itself."));
        description_->clear();
        credit_->clear();
    }
    for (QLabel* label : {description_, credit_})
        label->setVisible(!label->text().isEmpty());
}

} // namespace lifeboat
