#include "window/cards.h"

#include "common/action_button.h"
#include "common/action_registry.h"
#include "common/icons.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "window/workspace.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSettings>

namespace lifeboat {

Card::Card() : row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(12, 8, 12, 8);
    setCursor(Qt::ArrowCursor);
    hide();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
}

Toast::Toast() : label_(plainLabel()) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    label_->setObjectName("toast");
    label_->setWordWrap(true);
    row_->addWidget(label_);
    stay_.setSingleShot(true);
    connect(&stay_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::showMessage(const QString& plainText) {
    if (plainText.isEmpty()) {
        hide();
        return;
    }
    QString text = plainText.left(400);
    text.replace(0, 1, text.left(1).toUpper());
    label_->setText(text);
    const int width = std::min(label_->fontMetrics().horizontalAdvance(text) + 4, 480);
    label_->setFixedWidth(width);
    label_->setFixedHeight(
        label_->fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height());
    show();
    raise();
    stay_.start(static_cast<int>(3000 + 50 * text.size()));
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

HintCard::HintCard(const Workspace& workspace, const ActionRegistry& actions)
    : dismissed_(QSettings().value("window/hintDismissed").toBool()) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    const auto showText = [label, play = actions["play"]] {
        label->setText(tr("<p style='line-height:135%'><b>Three things to try</b><br>"
                          "1&nbsp;&nbsp;Press <b>%1</b> to pause and play<br>"
                          "2&nbsp;&nbsp;Click <b>Clear</b>, then draw with the mouse<br>"
                          "3&nbsp;&nbsp;Pick a gun from the <b>Library</b> and stamp it</p>")
                           .arg(play->shortcut().toString(QKeySequence::NativeText)));
    };
    showText();
    connect(actions["play"], &QAction::changed, this, showText);

    auto* dismiss = new QAction(icon("x"), tr("Hide this hint"), this);
    row_->addWidget(label);
    QToolButton* close = actionButton(dismiss);
    close->setIconSize({14, 14});
    row_->addWidget(close, 0, Qt::AlignTop);
    row_->setContentsMargins(14, 8, 6, 4);
    connect(dismiss, &QAction::triggered, this, [this] {
        QSettings().setValue("window/hintDismissed", dismissed_ = true);
        hide();
    });
    connect(&workspace, &Workspace::changed, this, [this, &workspace] {
        // Whoever has picked a pattern up has come to the end of the list.
        dismissed_ = dismissed_ || workspace.editor().floating.isActive();
        setVisible(!dismissed_ && workspace.showsStandIn() && workspace.editor().selection.empty());
    });
}

ContextCard::ContextCard(const Workspace& workspace, const ActionRegistry& actions) {
    row_->setContentsMargins(12, 3, 4, 3);
    row_->setSpacing(2);
    QLabel* label = plainLabel({}, Tone::Quiet);
    row_->addWidget(label);
    row_->addSpacing(8);
    for (const char* id :
         {"rotateAnticlockwise", "rotateClockwise", "flipLeftRight", "flipTopBottom", "advance"})
        row_->addWidget(actionButton(actions[id]));
    QToolButton* mode = actionButton(actions["pasteMode"], Qt::ToolButtonTextOnly);
    QToolButton* erase = actionButton(actions["delete"]);
    row_->addWidget(mode);
    row_->addWidget(erase);
    row_->addWidget(actionButton(actions["escape"]));

    connect(&workspace, &Workspace::changed, this, [=, this, &workspace] {
        const Editor& editor = workspace.editor();
        const bool floats = editor.floating.isActive();
        const Rect area = editor.selection.mask().bounds();
        setVisible(floats || (!area.empty() && !editor.isPressed()));
        mode->setVisible(floats);
        erase->setVisible(!floats);
        if (!floats && std::max(area.width, area.height) <= 16)
            label->setText(
                tr("%1 alive").arg(groupedNumber(editor.selection.cells().population())));
        else if (!floats)
            label->setText(
                tr("%1 × %2").arg(groupedNumber(area.width), groupedNumber(area.height)));
        else if (editor.floating.phase() > 0)
            label->setText(tr("Click to stamp, %L1 ahead").arg(editor.floating.phase()));
        else
            label->setText(tr("Click to stamp"));
    });
}

} // namespace lifeboat
