#include "window/cards.h"

#include "common/action_button.h"
#include "common/action_registry.h"
#include "common/icons.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "shell/workspace.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSettings>

namespace lifeboat {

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
    workspace.follow({&Workspace::selectionChanged, &Workspace::pasteChanged}, this,
                     [this, &workspace] {
                         // Whoever has picked a pattern up has come to the end of the list.
                         dismissed_ = dismissed_ || workspace.editor().floating.isActive();
                         setVisible(!dismissed_ && workspace.documents().showsStandIn() &&
                                    !workspace.editor().hasSelection());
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

    const QList changes{&Workspace::selectionChanged, &Workspace::pasteChanged,
                        &Workspace::pressedChanged, &Workspace::frameChanged};
    workspace.follow(changes, this, [=, this, &workspace] {
        const PatternEditor& editor = workspace.editor();
        const bool floats = editor.floating.isActive();
        const Rect area = editor.model.selection().mask.bounds();
        setVisible(floats || (!area.empty() && !workspace.view().isPressed()));
        mode->setVisible(floats);
        erase->setVisible(!floats);
        if (!floats && std::max(area.width, area.height) <= 16)
            label->setText(
                tr("%1 alive")
                    .arg(groupedNumber(editor.model.frame().scene().selectedCells().population())));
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
