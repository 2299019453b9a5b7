#include "dialogs/form_dialog.h"

#include "common/number_text.h"
#include "common/plain_text.h"
#include "rules/snapshot.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace lifeboat {
namespace {

/// The core's messages are phrases, made to follow a file name.
QString asSentence(QString text) {
    constexpr qsizetype longest = 240;
    if (text.size() > longest)
        text = text.left(longest) + u'…';
    if (!text.isEmpty() && !QStringView(u".?…").contains(text.back()))
        text += '.';
    return capitalised(text);
}

} // namespace

FormDialog::FormDialog(const QString& title, const QString& purpose, const QString& acceptText,
                       QWidget* parent)
    : QDialog(parent), body_(new QHBoxLayout), message_(wrappedLabel()),
      buttons_(new QDialogButtonBox) {
    setWindowTitle(title);
    if (acceptText.isEmpty()) {
        buttons_->addButton(QDialogButtonBox::Close);
    } else {
        acceptButton_ = buttons_->addButton(acceptText, QDialogButtonBox::AcceptRole);
        acceptButton_->setObjectName("accept");
        buttons_->addButton(QDialogButtonBox::Cancel);
    }
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    // Room for two lines is always kept, so that nothing jumps as a message comes and goes.
    message_->setObjectName("message");
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    message_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    message_->setVisible(acceptButton_ != nullptr);

    body_->setSpacing(18);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(4);
    column->addWidget(plainLabel(title, Tone::Heading));
    column->addWidget(plainLabel(purpose, Tone::Quiet));
    column->addSpacing(12);
    column->addLayout(body_, 1);
    column->addSpacing(acceptButton_ ? 2 : 12);
    column->addWidget(message_);
    column->addWidget(buttons_);
    // From Qt 6.8 this is lost unless the button is in its dialog already.
    if (acceptButton_)
        acceptButton_->setDefault(true);
}

void FormDialog::accept() {
    if (!acceptButton_ || acceptButton_->isEnabled())
        QDialog::accept();
}

void FormDialog::showProblem(const QString& text) {
    showMessage(text, QPalette::BrightText, true);
}

void FormDialog::showWarning(const QString& text) {
    showMessage(text, QPalette::BrightText, false);
}

void FormDialog::showNote(const QString& text) {
    showMessage(text, QPalette::PlaceholderText, false);
}

void FormDialog::showWaiting(const QString& text) {
    showMessage(text, QPalette::PlaceholderText, true);
}

bool FormDialog::warnOfCut(const Pattern& cells, const Topology& world) {
    const Count cut = cellsOutside(cells, world);
    if (cut == 1)
        showWarning(tr("1 cell lies outside this world and will be cut. Undo brings it back."));
    else if (cut > 1)
        showWarning(tr("%1 cells lie outside this world and will be cut. Undo brings them back.")
                        .arg(groupedNumber(cut)));
    return cut > 0;
}

void FormDialog::showMessage(const QString& text, QPalette::ColorRole colour, bool blocks) {
    message_->setText(asSentence(text));
    message_->setForegroundRole(colour);
    if (isVisible())
        message_->setMinimumHeight(
            std::max(message_->minimumHeight(), message_->heightForWidth(message_->width())));
    if (acceptButton_)
        acceptButton_->setEnabled(!blocks);
}

} // namespace lifeboat
