#include "panels/script/console_panel.h"

#include "common/key_presses.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QVBoxLayout>

namespace lifeboat {
namespace {

constexpr auto consoleHistoryKey = "scripts/history";

} // namespace

ConsolePanel::ConsolePanel()
    : output_(new QPlainTextEdit), input_(new QLineEdit),
      history_(QSettings().value(consoleHistoryKey).toStringList() << QString()),
      recalled_(history_.size() - 1) {
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    output_->setObjectName("consoleOutput");
    output_->setAccessibleName(tr("Output of scripts"));
    output_->setFont(fixed);
    output_->setReadOnly(true);
    output_->setMaximumBlockCount(2000);
    input_->setObjectName("consoleInput");
    input_->setAccessibleName(tr("A line of Lua"));
    input_->setPlaceholderText(tr("A line of Lua, such as g.getpop() or g.run(100)"));
    input_->setFont(fixed);
    input_->installEventFilter(this);
    connect(input_, &QLineEdit::returnPressed, this, &ConsolePanel::enter);
    setFocusProxy(input_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 8);
    column->addWidget(output_, 1);
    column->addWidget(input_);
}

void ConsolePanel::append(const QString& plainText) {
    output_->appendPlainText(plainText);
}

void ConsolePanel::enter() {
    const QString line = input_->text();
    if (line.trimmed().isEmpty())
        return;
    constexpr qsizetype mostLines = 200;
    history_.removeLast();
    history_.removeAll(line);
    history_ = history_.mid(std::max<qsizetype>(history_.size() - mostLines, 0)) << line;
    QSettings().setValue(consoleHistoryKey, history_);
    recalled_ = history_.size();
    history_ << QString();
    input_->clear();
    append("> " + line);
    emit entered(line);
}

bool ConsolePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = pressedKey(*event);
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    if (recalled_ == history_.size() - 1)
        history_.last() = input_->text();
    recalled_ =
        std::clamp<qsizetype>(recalled_ + (key == Qt::Key_Up ? -1 : 1), 0, history_.size() - 1);
    input_->setText(history_[recalled_]);
    return true;
}

} // namespace lifeboat
