#include "window/toolbars.h"

#include "common/action_button.h"
#include "common/action_registry.h"
#include "common/icons.h"
#include "common/plain_text.h"
#include "common/state_names.h"
#include "shell/workspace.h"
#include "window/speed_control.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace lifeboat {
namespace {

QToolBar* fixedToolBar(const char* name, const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setAccessibleName(title);
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

QToolButton* menuButton(QMenu* menu, const QString& name) {
    auto* button = new QToolButton;
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QIcon swatch(const Workspace& workspace, State state) {
    QPixmap pixmap(32, 32);
    pixmap.fill(workspace.settings().theme.colours(workspace.model().snapshot().rule)[state]);
    return pixmap;
}

void addStatePicker(QToolBar* bar, Workspace& workspace, const ActionRegistry& actions) {
    auto* menu = new QMenu(bar);
    QToolButton* button = menuButton(menu, Workspace::tr("State to Draw"));
    button->setObjectName("statePicker");
    QAction* slot = bar->addWidget(button);
    QObject::connect(
        menu, &QMenu::aboutToShow, menu, [menu, &workspace, pick = actions["pickState"]] {
            menu->clear();
            menu->addAction(pick);
            menu->addSeparator();
            const Rule& rule = workspace.model().snapshot().rule;
            for (int state = 1; state < rule.stateCount(); ++state) {
                const QString label = withoutMnemonics(capitalised(stateLabel(rule, state)));
                menu->addAction(swatch(workspace, state), label, menu,
                                [&workspace, state] { workspace.editor().setDrawingState(state); });
            }
        });
    const QList changes{&Workspace::frameChanged, &Workspace::brushChanged,
                        &Workspace::settingsChanged};
    workspace.follow(changes, button, [button, slot, &workspace] {
        const PatternEditor& editor = workspace.editor();
        slot->setVisible(editor.model.snapshot().rule.stateCount() > 2);
        if (!slot->isVisible())
            return;
        const Rule& rule = editor.model.snapshot().rule;
        const State state = editor.brush().state < rule.stateCount() ? editor.brush().state : 1;
        button->setIcon(swatch(workspace, state));
        button->setToolTip(plainToolTip(
            Workspace::tr("Drawing %1. Click to choose another.").arg(stateLabel(rule, state))));
    });
}

QAction* makeUnfoldToggle(QToolBar* bar) {
    static constexpr auto key = "window/moreTools";
    auto* unfold = new QAction(bar);
    unfold->setObjectName("moreTools");
    const auto show = [unfold](bool all) {
        unfold->setData(all);
        unfold->setText(all ? Workspace::tr("Fewer Tools") : Workspace::tr("More Tools"));
        unfold->setIcon(icon(all ? "chevron-up" : "ellipsis"));
    };
    show(QSettings().value(key).toBool());
    QObject::connect(unfold, &QAction::triggered, unfold, [unfold, show] {
        show(!unfold->data().toBool());
        QSettings().setValue(key, unfold->data());
    });
    return unfold;
}

/// A folded button shows only while it is switched on.
void addFolded(QToolBar* bar, QToolButton* button, const QAction* unfold) {
    const auto show = [slot = bar->addWidget(button), button, unfold] {
        slot->setVisible(unfold->data().toBool() || button->isChecked());
    };
    QObject::connect(unfold, &QAction::changed, button, show);
    QObject::connect(button, &QToolButton::toggled, button, show);
    show();
}

QToolButton* mirrorButton(Workspace& workspace, const ActionRegistry& actions) {
    QToolButton* mirror =
        menuButton(actions.menuOf("mirror.none"), Workspace::tr("Mirror Drawing"));
    mirror->setIcon(icon("square-split-horizontal"));
    mirror->setCheckable(true);
    workspace.follow({&Workspace::brushChanged}, mirror, [mirror, &workspace] {
        mirror->setChecked(workspace.editor().brush().symmetry != Symmetry::None);
    });
    return mirror;
}

// They come last, so that nothing moves when the first edit brings them out.
void addUndoButtons(QToolBar* bar, Workspace& workspace, const ActionRegistry& actions) {
    // A toolbar would enable a button of its own each time that it showed it.
    auto* pair = new QWidget;
    auto* column = new QVBoxLayout(pair);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (const char* id : {"undo", "redo"})
        column->addWidget(actionButton(actions[id]));
    const std::array places{bar->addSeparator(), bar->addWidget(pair)};
    workspace.follow({&Workspace::frameChanged}, bar, [places, &workspace] {
        const Frame& frame = workspace.model().frame();
        for (QAction* place : places)
            place->setVisible(!frame.undoLabel.isEmpty() || !frame.redoLabel.isEmpty());
    });
}

} // namespace

QToolBar* makeMainToolBar(Workspace& workspace, const ActionRegistry& actions,
                          QWidget* musicButton) {
    QToolBar* bar = fixedToolBar("mainToolBar", Workspace::tr("Run"));
    const auto add = [&](const char* id) {
        QToolButton* button = actionButton(actions[id], Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
        return button;
    };
    QToolButton* play = add("play");
    play->setProperty("primary", true);
    play->setMinimumWidth(play->fontMetrics().horizontalAdvance(Workspace::tr("Pause")) + 50);
    add("step");
    add("reset");
    bar->addSeparator();
    bar->addWidget(new SpeedControl(workspace));
    bar->addSeparator();
    add("randomFill");
    add("clear");
    bar->addSeparator();
    for (const char* id : {"open", "save"})
        bar->addWidget(actionButton(actions[id]));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addWidget(musicButton);
    add("discover");
    add("library");
    return bar;
}

QToolBar* makeToolsBar(Workspace& workspace, const ActionRegistry& actions) {
    QToolBar* bar = fixedToolBar("toolsBar", Workspace::tr("Tools"));
    QAction* unfold = makeUnfoldToggle(bar);
    for (const ToolRow& tool : toolTable()) {
        QToolButton* button = actionButton(actions[tool.action.id]);
        if (tool.isBasic)
            bar->addWidget(button);
        else
            addFolded(bar, button, unfold);
    }
    addFolded(bar, mirrorButton(workspace, actions), unfold);
    bar->addWidget(actionButton(unfold));
    addStatePicker(bar, workspace, actions);
    addUndoButtons(bar, workspace, actions);
    return bar;
}

} // namespace lifeboat
