#include "commands/asking.h"
#include "commands/commands.h"
#include "common/ask.h"
#include "common/icons.h"
#include "common/speed_scale.h"
#include "dialogs/document/go_to_dialog.h"
#include "dialogs/document/rule_dialog.h"
#include "dialogs/document/world_dialog.h"
#include "engines/engine.h"
#include "files/rule_files.h"
#include "panels/analysis/settle_watcher.h"

#include <QMainWindow>
#include <QMenu>

namespace lifeboat {
namespace {

// A long move in time is stopped as a run is. A long edit is not: only Esc gives that up.
bool isSeeking(const LifeModel& model) {
    return model.isBusy() && model.editsAreConfirmed();
}

void addEngineMenu(const Shell& shell, QMenu* parent) {
    QMenu* menu = parent->addMenu(Menus::tr("En&gine"));
    const QStringList names{"auto", "grid", "tiles", "hashlife"};
    const QList<QAction*> choices = shell.actions.addChoice(
        menu,
        {{"engine.auto", Menus::tr("&Automatic")},
         {"engine.grid", Menus::tr("&Grid")},
         {"engine.tiles", Menus::tr("&Tiles")},
         {"engine.hashlife", Menus::tr("&HashLife")}},
        [&shell, names](int index) { shell.workspace.model().setEngine(names[index]); });
    shell.follow({&Workspace::frameChanged}, [names, choices](const EditorView& view) {
        const Snapshot& world = view.model.snapshot();
        for (int i = 0; i < names.size(); ++i) {
            choices[i]->setEnabled(
                engineCanRun(names[i].toStdString(), world.rule, world.topology));
            choices[i]->setChecked(names[i] == view.model.frame().engineChoice);
        }
        const qsizetype atWork = names.indexOf(view.model.frame().engine);
        choices[0]->setText(atWork > 0 && choices[0]->isChecked()
                                ? Menus::tr("&Automatic (now %1)").arg(choices[atWork]->iconText())
                                : Menus::tr("&Automatic"));
    });
}

void addResetCommand(const Shell& shell, QMenu* menu) {
    const auto reset = [&workspace = shell.workspace](PatternEditor& editor) {
        editor.model.reset();
        editor.model.whenConfirmed(&editor, [&workspace, &editor](const Frame& frame) {
            if (frame.snapshot.generation > frame.earliest && &workspace.editor() == &editor)
                workspace.offer(
                    Menus::tr("This is your last edit, at generation %L1.")
                        .arg(frame.snapshot.generation),
                    {Menus::tr("Back to the Very Start"), [&editor] { editor.model.goTo(0); }});
        });
    };
    shell.addCommand(menu, {"reset", Menus::tr("&Reset"), "Ctrl+R", "skip-back"}, reset)
        ->setToolTip(Menus::tr("Reset to the generation of the last edit (Ctrl+R)"));
}

void addGoToCommand(const Shell& shell, QMenu* menu) {
    shell.addCommand(menu, {"goTo", Menus::tr("Go to Generati&on…"), "Ctrl+G"},
                     [&](PatternEditor& editor) {
                         editor.model.pause();
                         openDialog(new GoToDialog(editor.model.generation(), &shell.window),
                                    &editor, [&editor](const GoToDialog& chosen) {
                                        if (chosen.generation() < editor.model.frame().earliest)
                                            emit editor.notice(
                                                Menus::tr("The timeline starts at generation %L1.")
                                                    .arg(editor.model.frame().earliest));
                                        editor.model.goTo(chosen.generation());
                                    });
                     });
}

void addTimelineCommands(const Shell& shell, QMenu* menu) {
    shell.addCommand(menu, {"nextGeneration", Menus::tr("&Next Generation")},
                     [](PatternEditor& editor) { editor.model.step(1); });
    shell.addCommand(menu, {"resetAll", Menus::tr("Back to the &Very Start"), "Ctrl+Shift+R"},
                     [](PatternEditor& editor) { editor.model.goTo(0); });
    menu->addSeparator();
    shell.addCommand(menu, {"makeGenerationZero", Menus::tr("Make This Generation &0")},
                     [](PatternEditor& editor) {
                         editor.model.pause();
                         editor.apply(Menus::tr("Make Generation 0"), verb::makeGenerationZero);
                     });
}

void addSpeedCommands(const Shell& shell, QMenu* menu) {
    const auto changeSpeed = [&documents = shell.workspace.documents()](double factor) {
        return [&documents, factor](EditorView& view) {
            documents.chooseSpeed(speed_scale::scaled(view.model.speed(), factor));
        };
    };
    shell.addCommand(menu, {"faster", Menus::tr("F&aster"), "Up"}, changeSpeed(2));
    shell.addCommand(menu, {"slower", Menus::tr("S&lower"), "Down"}, changeSpeed(0.5));

    menu->addSeparator();
    addAsking(shell, menu, {"stepSize", Menus::tr("&Step Size…"), "Ctrl+J"},
              {"step",
               Menus::tr("Step size"),
               Menus::tr("For Play, Step and Step Back: such as 30, or 8^2."),
               Menus::tr("&Step"),
               {},
               Menus::tr("Set"),
               [](const QString& text) {
                   return Menus::tr("Generations in a step: %L1")
                       .arg(StepSize::parse(text.toStdString()).generations());
               },
               [&shell] {
                   const StepSize step = shell.workspace.model().stepSize();
                   return step.exponent > 1 ? QString("%1^%2").arg(step.base).arg(step.exponent)
                                            : QString::number(step.generations());
               }},
              [](EditorView& view, const QString& text) {
                  view.model.setStep(StepSize::parse(text.toStdString()));
              });
    shell.addCommand(menu, {"stepDouble", Menus::tr("La&rger Step"), "."},
                     [](EditorView& view) { view.model.setStep(view.model.stepSize().larger()); });
    shell.addCommand(menu, {"stepHalve", Menus::tr("S&maller Step"), ","},
                     [](EditorView& view) { view.model.setStep(view.model.stepSize().smaller()); });
}

void addSettleToggle(const Shell& shell, QMenu* menu) {
    auto* watcher = new SettleWatcher(&shell.window);
    shell.follow({}, [watcher](const EditorView& view) { watcher->setModel(&view.model); });
    QObject::connect(watcher, &SettleWatcher::message, &shell.workspace, &Workspace::notify);
    shell.actions.addToggle(menu, {"pauseWhenSettled", Menus::tr("P&ause When Settled")},
                            [watcher](bool on) { watcher->setEnabled(on); });
}

} // namespace

void addRunMenu(const Shell& shell) {
    QMenu* menu = shell.addMenu(Menus::tr("&Run"));
    QAction* play =
        shell.addCommand(menu, {"play", Menus::tr("&Play or Pause"), "Space; Return; Enter"},
                         [](PatternEditor& editor) {
                             if (isSeeking(editor.model))
                                 editor.model.cancelMoves();
                             else
                                 editor.model.setRunning(!editor.model.isRunning());
                         });
    play->setAutoRepeat(false);
    const std::array icons{icon("play"), icon("pause")};
    shell.follow({&Workspace::runChanged, &Workspace::frameChanged},
                 [play, icons](const EditorView& view) {
                     const bool moving = view.model.isRunning() || isSeeking(view.model);
                     if (play->icon().cacheKey() != icons[moving].cacheKey()) {
                         play->setIcon(icons[moving]);
                         play->setIconText(moving ? Menus::tr("Pause") : Menus::tr("Play"));
                     }
                 });
    shell.addCommand(
        menu, {"step", Menus::tr("&Step"), "Right", "step-forward"},
        [](PatternEditor& editor) { editor.model.step(editor.model.stepSize().generations()); });
    shell.addCommand(
        menu, {"stepBack", Menus::tr("Step &Back"), "Left; B; Backspace", "step-back"},
        [](PatternEditor& editor) { editor.model.step(-editor.model.stepSize().generations()); });
    addResetCommand(shell, menu);
    addGoToCommand(shell, menu);
    menu->addSeparator();
    addSpeedCommands(shell, menu->addMenu(Menus::tr("Sp&eed")));
    addTimelineCommands(shell, menu->addMenu(Menus::tr("&Timeline")));
    addSettleToggle(shell, menu);
    menu->addSeparator();
    shell.addCommand(menu, {"rule", Menus::tr("R&ule…"), "Ctrl+U"}, [&](PatternEditor& editor) {
        openDialog(new RuleDialog(editor.model.snapshot(), &shell.window,
                                  catalogHolding(editor.model.snapshot().rule)),
                   &editor, [&editor](const RuleDialog& chosen) {
                       editor.apply(Menus::tr("Rule"), verb::changeRule, chosen.rule(),
                                    chosen.topology());
                   });
    });
    addReloadRuleCommand(shell, menu);
    shell.addCommand(
        menu, {"world", Menus::tr("&World…"), "Ctrl+Shift+U"}, [&](PatternEditor& editor) {
            // The dialog counts the cells that would be cut, so they have to hold
            // still.
            editor.model.pause();
            openDialog(new WorldDialog(WorldDialog::Purpose::Change, editor.model.snapshot(),
                                       &shell.window),
                       &editor, [&editor](const WorldDialog& chosen) {
                           editor.apply(Menus::tr("World"), verb::changeWorld, chosen.topology());
                       });
        });
    addEngineMenu(shell, menu);
}

} // namespace lifeboat
