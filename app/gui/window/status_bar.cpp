#include "window/status_bar.h"

#include "common/action_button.h"
#include "common/action_registry.h"
#include "common/key_hints.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "common/rule_names.h"
#include "common/world_shapes.h"
#include "shell/workspace.h"

#include <QEvent>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QToolButton>

namespace lifeboat {
namespace {

// It goes by the number of digits, so that the figures beside it hold still.
int widthFor(const QLabel* label, QString text) {
    std::ranges::replace_if(text, [](QChar c) { return c.isDigit(); }, QChar('8'));
    return text.isEmpty() ? 0 : label->fontMetrics().horizontalAdvance(text) + 20;
}

void showFigure(QLabel* label, const QString& text) {
    label->setFixedWidth(widthFor(label, text));
    label->setText(text);
}

} // namespace

StatusBar::StatusBar(const Workspace& workspace, const ActionRegistry& actions, QWidget* activity)
    : workspace_(workspace), generation_(addFigure("generation")),
      population_(addFigure("population")), pointer_(addFigure("pointer")) {
    setSizeGripEnabled(false);
    // However long the figures grow, they never widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&live_, &LiveCount::counted, this, &StatusBar::showFigures);
    pointer_->setToolTip(tr("The cell under the pointer: x counts to the right, and y down"));
    pointer_->setForegroundRole(QPalette::PlaceholderText);
    addPermanentWidget(activity);
    activity->hide();
    step_ = addSetting("stepSize", actions["stepSize"]);
    step_->setToolTip(tr("How many generations Play and Step move at a time. Click to change it."));
    workspace.follow({&Workspace::runChanged}, this, [this] {
        const StepSize step = workspace_.model().stepSize();
        step_->setText(step.exponent > 1 ? tr("Step %L1^%2").arg(step.base).arg(step.exponent)
                                         : tr("Step %L1").arg(step.generations()));
        step_->setVisible(step.exponent > 0);
    });
    rule_ = addSetting("rule", actions["rule"]);
    world_ = addSetting("world", actions["world"]);
    world_->setToolTip(tr("How far the world goes. A torus wraps round at its edges, and a box has "
                          "walls. Click to change it."));
    QMenu* engines = actions.menuOf("engine.auto");
    engine_ = addSetting("engine", engines->menuAction());
    engine_->setMenu(engines);
    engine_->setPopupMode(QToolButton::InstantPopup);
    engine_->setToolTip(tr("You have chosen how generations are computed. Click to change it."));
    const auto addZoomButton = [&](const char* id) {
        QToolButton* button = actionButton(actions[id]);
        button->setIconSize({15, 15});
        addPermanentWidget(button);
    };
    addZoomButton("zoomOut");
    zoom_ = addSetting("zoom", actions["fit"]);
    zoom_->setIcon(actions["fit"]->icon());
    zoom_->setIconSize({22, 15});
    zoom_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addZoomButton("zoomIn");
    setToolTipWithKey(zoom_, tr("Pixels to cells. Click to fit the pattern"), "fit");
    workspace.follow({&Workspace::frameChanged}, this, [this] { showFrame(); });
    workspace.follow({&Workspace::pointerMoved}, this, [this] { showFigures(); });
    workspace.follow({&Workspace::cameraChanged}, this, [this] { showZoom(); });
}

QLabel* StatusBar::addFigure(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setIndent(8);
    addWidget(label);
    return label;
}

QToolButton* StatusBar::addSetting(const char* name, QAction* change) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::NoFocus);
    button->setAccessibleDescription(change->iconText());
    connect(button, &QToolButton::clicked, change, &QAction::trigger);
    addPermanentWidget(button);
    return button;
}

void StatusBar::showFrame() {
    const Frame& frame = workspace_.model().frame();
    const Snapshot& world = frame.snapshot;
    if (world.rule != std::exchange(shownRule_, world.rule))
        showRule(world.rule);
    world_->setText(worldText(world.topology));
    if (frame.engineChoice != std::exchange(shownEngine_, frame.engineChoice))
        showEngine(frame.engineChoice);
    showFigures();
}

// When room is short the pointer gives way, and then the numbers are rounded.
void StatusBar::showFigures() {
    const Snapshot& world = workspace_.model().frame().snapshot;
    const std::optional<Count> live = live_.of(workspace_.model());
    const auto spelt = [&](const auto& spell) {
        return std::pair{tr("Generation %1").arg(spell(world.generation)),
                         tr("Population %1").arg(live ? spell(*live) : "…")};
    };
    const auto [generation, population] = spelt(groupedNumber);
    const int settings = layout()->minimumSize().width() - generation_->minimumWidth() -
                         population_->minimumWidth() - pointer_->minimumWidth();
    const int spare =
        width() - settings - widthFor(generation_, generation) - widthFor(population_, population);
    const bool exact = spare >= 0;
    const auto shown = exact ? std::pair{generation, population}
                             : spelt([](Count number) { return roughNumber(double(number)); });
    showFigure(generation_, shown.first);
    showFigure(population_, shown.second);
    generation_->setToolTip(exact ? tr("How many steps the world has taken") : generation);
    const Count all = world.pattern.population();
    population_->setToolTip(
        !exact        ? population
        : live == all ? tr("How many cells are alive")
                      : tr("How many cells are alive. With trails and marks there are %1.")
                            .arg(groupedNumber(all)));

    const std::optional<Point> cell = workspace_.view().pointer();
    const Point at = cell.value_or(Point()) - workspace_.view().origin();
    const QString place = tr("x %1  y %2").arg(at.x).arg(at.y);
    showFigure(pointer_, cell && widthFor(pointer_, place) <= spare ? place : QString());
}

bool StatusBar::event(QEvent* event) {
    const bool handled = QStatusBar::event(event);
    if (isVisible() && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest))
        showFigures();
    return handled;
}

void StatusBar::showEngine(const QString& id) {
    QString name = id;
    for (const QAction* choice : engine_->menu()->actions())
        if (choice->iconText().compare(id, Qt::CaseInsensitive) == 0)
            name = choice->iconText();
    engine_->setText(tr("Engine: %1").arg(name));
    engine_->setVisible(id != "auto");
}

void StatusBar::showRule(const Rule& rule) {
    const QString name = commonName(rule);
    const QString spelling = QString::fromStdString(rule.toString());
    const QString shown = fontMetrics().elidedText(spelling, Qt::ElideRight, 150);
    rule_->setText(withoutMnemonics(name.isEmpty() ? shown
                                    : name == spelling || !rule.source().empty()
                                        ? name
                                        : name + "  " + shown));
    const QString notation =
        rule.conditions() && spelling.startsWith('B')
            ? tr("After B come the numbers of live neighbours at which a cell is born, and after S "
                 "those at which it survives.")
            : QString();
    rule_->setToolTip(plainToolTip(
        QStringList{tr("The rule."), ruleDescription(rule), notation, tr("Click to change it.")}
            .join(' ')
            .simplified()));
}

void StatusBar::showZoom() {
    const double cellSize = workspace_.view().navigator.camera().scale() / devicePixelRatio();
    zoom_->setText(cellSize >= 1 ? tr("Zoom %1:1").arg(roughNumber(cellSize))
                                 : tr("Zoom 1:%1").arg(roughNumber(1 / cellSize)));
}

} // namespace lifeboat
