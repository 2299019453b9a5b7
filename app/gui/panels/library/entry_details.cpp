#include "panels/library/entry_details.h"

#include "common/plain_text.h"
#include "library/entry_facts.h"

#include <QDir>
#include <QLabel>
#include <QVBoxLayout>

namespace lifeboat {
namespace {

// A folder's own folders say what kind of pattern it is.
QString placeOf(const LibraryEntry& entry) {
    const QString folder = QFileInfo(entry.path).path();
    if (entry.source != LibraryEntry::Source::Folder || folder == entry.category)
        return EntryDetails::tr("In %1").arg(QDir(folder).dirName());
    return QDir(entry.category).relativeFilePath(folder).replace('-', ' ').replace('/', " › ");
}

} // namespace

EntryDetails::EntryDetails(QWidget* parent)
    : QScrollArea(parent), name_(wrappedLabel(Tone::Heading)), facts_(wrappedLabel(Tone::Quiet)),
      gloss_(wrappedLabel(Tone::Quiet)), description_(wrappedLabel()),
      credit_(wrappedLabel(Tone::Quiet)) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(2, 2, 2, 0);
    column->setSpacing(3);
    for (QLabel* label : {name_, facts_, gloss_, description_, credit_})
        column->addWidget(label);
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(fontMetrics().lineSpacing() * 10 + 10);
    setAccessibleName(tr("About this pattern"));
    setEntry(nullptr);
}

void EntryDetails::setEntry(const LibraryEntry* entry) {
    if (entry) {
        QStringList credit{entry->author, entry->year};
        credit.removeAll(QString());
        name_->setText(entry->name);
        facts_->setText(entry->facts.isEmpty() ? placeOf(*entry) : entry->facts);
        gloss_->setText(glossOf(*entry));
        description_->setText(entry->description);
        credit_->setText(credit.join(", "));
    } else {
        name_->setText(tr("Pick a pattern"));
        facts_->setText(tr("Point at one to see it move.\nDrag it to the canvas, or click it.\n"
                           "Double-click to open it by itself."));
        gloss_->clear();
        description_->clear();
        credit_->clear();
    }
    for (QLabel* label : {gloss_, description_, credit_})
        label->setVisible(!label->text().isEmpty());
}

} // namespace lifeboat
