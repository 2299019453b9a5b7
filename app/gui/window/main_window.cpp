#include "window/main_window.h"

#include "commands/commands.h"
#include "commands/paste_rule.h"
#include "common/latin_keys.h"
#include "files/closer.h"
#include "files/opener.h"
#include "music/music_button.h"
#include "music/music_player.h"
#include "pattern/soup.h"
#include "window/canvas_menu.h"
#include "window/cards.h"
#include "window/run_notices.h"
#include "window/status_bar.h"
#include "window/timeline_bar.h"
#include "window/toolbars.h"
#include "window/viewer_scripts.h"
#include "window/welcome_card.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>

namespace lifeboat {

MainWindow::MainWindow()
    : shell_{*this, *new ActionRegistry(this), *new Workspace, *new Preferences(this),
             *new ActivityIndicator},
      opener_(new Opener(shell_)), music_(new MusicPlayer(this)) {
    Node::freeLargeTreesElsewhere();
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addMenus();
    addBars();
    workspace().follow({&Workspace::statusChanged}, this, [this] { showTitle(); });
    connect(&workspace().documents(), &OpenDocuments::added, this, [this](PatternEditor* editor) {
        ActivityIndicator& activity = shell_.activity;
        activity.watch(editor->model);
        activity.watch(editor->document.saving(), tr("Saving…"));
        activity.watch(editor->choosing, tr("Working…"));
        activity.watch(editor->floating.posing(), tr("Working…"));
        activity.watch(editor->adviser.searching, tr("Searching…"));
        activity.report(editor->document.protecting(), tr("Not yet safe from a crash…"));
    });

    const QSettings settings;
    const QSize room = screen()->availableSize();
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize((room * 0.75).expandedTo({1024, 640}).boundedTo(room - QSize(16, 40)));
    if (!restoreState(settings.value("window/layout").toByteArray())) {
        auto* library = findChild<QDockWidget*>("libraryDock");
        resizeDocks({library}, {std::max(library->widget()->sizeHint().width(), width() / 5)},
                    Qt::Horizontal);
    }
}

// The parts refer to shell_ and to each other, so none may signal once they start to go.
MainWindow::~MainWindow() {
    workspace().blockSignals(true);
    hide(); // Panels give up their work as they are hidden, and need a whole window for that.
}

void MainWindow::addMenus() {
    addFileMenu(shell_, *opener_);
    addEditMenu(shell_);
    addSelectionMenu(shell_);
    addToolsMenu(shell_);
    addRunMenu(shell_);
    addViewMenu(shell_, *music_);
    addExploreMenu(shell_);
    addHelpMenu(shell_);
    addScriptsMenu(shell_);
    followPreferences(shell_);
}

void MainWindow::addBars() {
    auto* musicButton = new MusicButton(*music_, this);
    connect(actions()["music"], &QAction::triggered, musicButton, &MusicButton::showPopup);
    addToolBar(Qt::TopToolBarArea, makeMainToolBar(workspace(), actions(), musicButton));
    addToolBar(Qt::LeftToolBarArea, makeToolsBar(workspace(), actions()));
    setStatusBar(new StatusBar(workspace(), actions(), &shell_.activity));
    setContextMenuPolicy(Qt::NoContextMenu);

    addCanvasMenu(shell_);
    showRunNotices(workspace());
    offerPastedRules(workspace());
    playViewerScripts(workspace());
    workspace().addCard(new LegendCard(workspace()), Qt::AlignBottom | Qt::AlignLeft);
    welcome_ = new WelcomeCard(shell_);
    workspace().addCard(welcome_, Qt::AlignTop | Qt::AlignLeft);
    workspace().addCard(new ContextCard(workspace(), actions()), Qt::AlignTop | Qt::AlignHCenter);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(&workspace(), 1);
    column->addWidget(new TimelineBar(workspace(), actions()));
    setCentralWidget(centre);
}

void MainWindow::start(const QByteArrayList& paths, bool withMusic) {
    const bool recovering = opener_->recoverAbandoned();
    const bool restoring = shell_.preferences.values().restoresTabs && opener_->restoreTabs();
    connect(opener_, &Opener::nothingRestored, this, &MainWindow::showSoup);
    if (paths.isEmpty() && !recovering && !restoring)
        showSoup();
    else
        workspace().documents().addStandIn({});
    opener_->openNamed(paths);
    if (withMusic)
        music_->start();
}

// The world is twice the screen's size, so that life goes on out of sight.
void MainWindow::showSoup() {
    constexpr int cellSize = 5;
    const QSize cells = screen()->size() * 2 / cellSize;
    const Topology torus = Topology::torus(cells.width(), cells.height());
    workspace().documents().addStandIn(
        {makeSoup(torus.bounds(), 0.5, QRandomGenerator::global()->generate64()), {}, torus});
    workspace().editor().treatAsBackdrop();
    workspace().view().navigator.setCellSize(cellSize);
    workspace().model().setRunning(true);
    welcome_->greet();
}

void MainWindow::showTitle() {
    const Document& document = workspace().editor().document;
    // Doubling the placeholder makes Qt show it as it is.
    setWindowTitle(tr("%1[*] – Lifeboat").arg(document.title().left(200).replace("[*]", "[*][*]")));
    if (isWindowModified() != document.isModified())
        setWindowModified(document.isModified());
}

// The keys that work a panel's lists and buttons go to them, not to the window's shortcuts.
bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && focusWidget() &&
        !qobject_cast<Canvas*>(focusWidget())) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const QList<int> controlKeys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Left,
                                     Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Tab};
        if (controlKeys.contains(key.key()) &&
            !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

// Only keys that no shortcut and no text field has taken come this far.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const QKeySequence key = latinKeyFor(*event);
    for (const ActionRegistry::Entry& entry : actions().entries()) {
        if (entry.action->shortcuts().contains(key) &&
            (entry.action->autoRepeat() || !event->isAutoRepeat())) {
            entry.action->trigger();
            return;
        }
    }
    QMainWindow::keyPressEvent(event);
}

bool MainWindow::prepareForLogout() {
    remember();
    workspace().documents().protectAll([] {});
    return unsavedEditors(workspace().documents()).isEmpty();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const QList<StoredTab> before =
        std::exchange(beforeQuitting_, std::nullopt).value_or(tabsOf(workspace().documents()));
    if (mayQuit(shell_, [this, before] {
            beforeQuitting_ = before;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        }))
        remember(before);
    else
        event->ignore();
}

void MainWindow::remember(const QList<StoredTab>& earlier) const {
    QList<StoredTab> tabs = tabsOf(workspace().documents());
    for (const StoredTab& tab : earlier)
        if (std::ranges::count(tabs, tab.pattern, &StoredTab::pattern) == 0 &&
            (tab.isCopy || QFile::exists(tab.pattern)))
            tabs.append(tab);
    // Tabs that are still on their way back are not forgotten.
    if (!opener_->isRestoring())
        storeTabs(tabs);
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        // Never a move, after which the source would delete its file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    opener_->open(*event->mimeData(), tr("the dropped text"));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace lifeboat
