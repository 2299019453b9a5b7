#include "dialogs/document/properties_dialog.h"

#include "dialogs/form_layout.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace lifeboat {

PropertiesDialog::PropertiesDialog(const Metadata& metadata, QWidget* parent)
    : FormDialog(tr("Properties"), tr("These are saved in the pattern's file."), tr("Apply"),
                 parent),
      original_(metadata), name_(new QLineEdit(QString::fromStdString(metadata.name))),
      author_(new QLineEdit(QString::fromStdString(metadata.author))),
      comments_(new QPlainTextEdit) {
    QStringList lines;
    for (const std::string& line : metadata.comments)
        lines.append(QString::fromStdString(line));
    comments_->setPlainText(lines.join('\n'));
    comments_->document()->setModified(false);
    comments_->setTabChangesFocus(true);
    name_->setCursorPosition(0);
    author_->setCursorPosition(0);

    auto* form = new FormLayout;
    form->addField(tr("&Name"), name_, tr("What the pattern is called"));
    form->addField(tr("&Author"), author_, tr("Who found or built it"));
    form->addField(tr("&Comments"), comments_, tr("Anything else worth knowing"));
    body()->addLayout(form);
    resize(640, 420);
    name_->selectAll();
    name_->setFocus();
}

Metadata PropertiesDialog::metadata() const {
    Metadata edited = original_;
    if (name_->isModified())
        edited.name = name_->text().simplified().toStdString();
    if (author_->isModified())
        edited.author = author_->text().simplified().toStdString();
    if (comments_->document()->isModified()) {
        QStringList lines = comments_->toPlainText().split('\n');
        while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
            lines.removeLast();
        edited.comments.clear();
        for (const QString& line : lines)
            edited.comments.push_back(line.toStdString());
    }
    return edited;
}

} // namespace lifeboat
