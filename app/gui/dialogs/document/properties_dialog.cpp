#include "dialogs/document/properties_dialog.h"

#include "dialogs/form_layout.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace lifeboat {
namespace {

/// A comment as one paragraph of the text box, whatever breaks it holds.
QString asParagraph(const std::string& comment) {
    static const QRegularExpression breaks("[\\n\\r\\x{2029}]");
    return QString::fromStdString(comment).replace(breaks, QString(QChar::LineSeparator));
}

} // namespace

PropertiesDialog::PropertiesDialog(const Metadata& metadata, QWidget* parent)
    : FormDialog(tr("Properties"), tr("These are saved in the pattern's file."), tr("Apply"),
                 parent),
      original_(metadata), name_(new QLineEdit(QString::fromStdString(metadata.name))),
      author_(new QLineEdit(QString::fromStdString(metadata.author))),
      comments_(new QPlainTextEdit) {
    QStringList lines;
    for (const std::string& line : metadata.comments)
        lines.append(asParagraph(line));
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
        edited.name = name_->text().trimmed().toStdString();
    if (author_->isModified())
        edited.author = author_->text().trimmed().toStdString();
    if (comments_->document()->isModified()) {
        // Plain text would have spaces for no-break spaces.
        QStringList lines = comments_->document()->toRawText().split(QChar::ParagraphSeparator);
        while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
            lines.removeLast();
        QHash<QString, std::string> untouched;
        for (const std::string& comment : original_.comments)
            untouched.insert(asParagraph(comment), comment);
        edited.comments.clear();
        for (const QString& line : lines) {
            if (untouched.contains(line))
                edited.comments.push_back(untouched.value(line));
            else
                for (const QString& part : line.split(QChar::LineSeparator))
                    edited.comments.push_back(part.toStdString());
        }
    }
    return edited;
}

} // namespace lifeboat
