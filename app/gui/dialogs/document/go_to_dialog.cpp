#include "dialogs/document/go_to_dialog.h"

#include "base/error.h"
#include "common/number_text.h"
#include "dialogs/form_layout.h"

#include <QLineEdit>

namespace lifeboat {

GoToDialog::GoToDialog(Generation current, QWidget* parent)
    : FormDialog(tr("Go to generation"),
                 tr("Such as 5206, 1e9 or 2^40; or from here, +1000 or -10."), tr("Go"), parent),
      current_(current), target_(current) {
    auto* field = new QLineEdit("+1000");
    auto* form = new FormLayout;
    form->addField(tr("&Generation"), field, tr("Where to go"));
    body()->addLayout(form);
    setMinimumWidth(420);
    connect(field, &QLineEdit::textChanged, this, &GoToDialog::read);
    read(field->text());
    field->selectAll();
    field->setFocus();
}

void GoToDialog::read(const QString& typed) {
    const QString text = typed.trimmed();
    const bool ahead = text.startsWith('+');
    const bool back = text.startsWith('-') || text.startsWith(u'−');
    const QString number = text.mid(ahead || back ? 1 : 0).trimmed();
    if (number.isEmpty())
        return showProblem({});
    Generation count = 0;
    try {
        count = parseCount(number.toStdString());
    } catch (const Error& error) {
        return showProblem(QString::fromUtf8(error.what()));
    }
    if (back && count > current_)
        return showProblem(
            tr("That is before generation 0: this is generation %1.").arg(groupedNumber(current_)));
    if (ahead && count > std::numeric_limits<Generation>::max() - current_)
        return showProblem(tr("That is too far: generations stay below 2^63."));

    target_ = ahead ? current_ + count : back ? current_ - count : count;
    const QString note =
        target_ == current_
            ? tr("Generation %1 is the present one.").arg(groupedNumber(target_))
            : (target_ > current_ ? tr("Generation %1, which is %2 ahead.")
                                  : tr("Generation %1, which is %2 back."))
                  .arg(groupedNumber(target_), groupedNumber(std::abs(target_ - current_)));
    showNote(note);
}

} // namespace lifeboat
