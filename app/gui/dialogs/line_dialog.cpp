#include "dialogs/line_dialog.h"

#include "base/error.h"
#include "dialogs/form_layout.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>

namespace lifeboat {

LineDialog::LineDialog(const Question& question, QWidget* parent)
    : FormDialog(question.title, question.purpose, question.acceptText, parent),
      field_(new QLineEdit) {
    auto* form = new FormLayout;
    form->addField(question.label, field_, question.purpose);
    body()->addLayout(form);
    setMinimumWidth(420);
    const auto read = [this, explain = question.explain] {
        try {
            if (text().isEmpty())
                showProblem({});
            else
                showNote(explain(text()));
        } catch (const Error& error) {
            showProblem(QString::fromUtf8(error.what()));
        }
    };
    const QString key = "answers/" + question.id;
    field_->setText(question.present ? question.present()
                                     : QSettings().value(key, question.firstAnswer).toString());
    read();
    connect(field_, &QLineEdit::textChanged, this, read);
    if (!question.present)
        connect(this, &QDialog::accepted, this, [this, key] { QSettings().setValue(key, text()); });
    field_->selectAll();
    field_->setFocus();
}

QString LineDialog::text() const {
    return field_->text().trimmed().replace(u'−', '-');
}

Point parsePair(const QString& text) {
    static const QRegularExpression form(R"(^[(]?\s*([-+]?\d+)\s*[\s,;x×]\s*([-+]?\d+)\s*[)]?$)");
    const QRegularExpressionMatch pair = form.match(text);
    if (!pair.hasMatch())
        throw Error("type two whole numbers, with a comma or a space between them");
    bool xFits = false;
    bool yFits = false;
    const Point point{pair.captured(1).toLongLong(&xFits), pair.captured(2).toLongLong(&yFits)};
    if (!xFits || !yFits || !Rect::everything().contains(point))
        throw Error("that is too far: coordinates stay within ±2^62");
    return point;
}

} // namespace lifeboat
