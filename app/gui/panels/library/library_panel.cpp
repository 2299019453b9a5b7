#include "panels/library/library_panel.h"

#include "base/error.h"
#include "common/activity_indicator.h"
#include "common/ask.h"
#include "common/icons.h"
#include "common/key_presses.h"
#include "common/write_aside.h"
#include "panels/library/entry_details.h"
#include "panels/library/entry_grid.h"
#include "panels/library/stamp_dialog.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace lifeboat {

LibraryPanel::LibraryPanel(QWidget* parent)
    : QWidget(parent), search_(new QLineEdit(this)), categories_(new QComboBox(this)),
      grid_(new EntryGrid(this)) {
    search_->setPlaceholderText(tr("Search patterns"));
    search_->setAccessibleName(tr("Search patterns"));
    search_->setToolTip(tr("Search by name, discoverer, period, speed or description"));
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    categories_->setAccessibleName(tr("Category"));
    categories_->setToolTip(tr("Show one kind of pattern, your stamps or a folder"));
    categories_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    categories_->setMaxVisibleItems(20);
    categories_->setFocusPolicy(Qt::TabFocus);
    categories_->view()->installEventFilter(this);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* details = new EntryDetails;
    auto* divider = new QFrame;
    divider->setFrameStyle(QFrame::HLine | QFrame::Plain);
    divider->setForegroundRole(QPalette::Mid);
    QWidget* menuButton = makeMenuButton();

    auto* filters = new QHBoxLayout;
    filters->addWidget(categories_, 1);
    filters->addWidget(menuButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 6, 4);
    column->addWidget(search_);
    column->addLayout(filters);
    column->addWidget(grid_, 1);
    column->addWidget(new ActivityIndicator(loading_));
    column->addWidget(divider);
    column->addWidget(details);
    setTabOrder(categories_, menuButton);
    setTabOrder(menuButton, grid_);
    listCategories();

    connect(&library_, &PatternLibrary::changed, this, [this] {
        listCategories();
        listEntries();
    });
    menuButton->hide();
    connect(categories_, &QComboBox::currentIndexChanged, menuButton,
            [menuButton](int index) { menuButton->setVisible(index > 0); });
    connect(search_, &QLineEdit::textChanged, this, &LibraryPanel::listEntries);
    connect(categories_, &QComboBox::currentIndexChanged, this, &LibraryPanel::listEntries);
    connect(grid_, &EntryGrid::interestChanged, details,
            [grid = grid_, details] { details->setEntry(grid->entryOfInterest()); });
    connect(grid_, &EntryGrid::picked, this,
            [this](const LibraryEntry& entry) { load(entry, Request::Stamp); });
    connect(grid_, &EntryGrid::opened, this,
            [this](const LibraryEntry& entry) { load(entry, Request::Open); });
    connect(grid_, &EntryGrid::dragged, this, &LibraryPanel::dragged);
    connect(grid_, &EntryGrid::dropped, this, [this](QPoint at) {
        if (loading_.isRunning())
            droppedAt_ = at;
        else
            emit dropped(at);
    });
    connect(grid_, &QWidget::customContextMenuRequested, this, &LibraryPanel::showEntryMenu);
    connect(&loading_, &BackgroundJob::failed, this, &LibraryPanel::message);
}

QWidget* LibraryPanel::makeMenuButton() {
    auto* button = new QToolButton(this);
    button->setIcon(icon("folder-open"));
    button->setAccessibleName(tr("Library folders"));
    button->setToolTip(tr("Add or remove folders of patterns"));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("&Add a Folder…"), this, &LibraryPanel::addFolder);
    QAction* remove = menu->addAction(tr("&Remove This Folder from the Library"), this,
                                      [this] { library_.removeFolder(category()); });
    menu->addAction(tr("&Look for New Files"), this, [this] {
        grid_->previews().forget();
        library_.refresh();
    });
    connect(menu, &QMenu::aboutToShow, this,
            [this, remove] { remove->setEnabled(library_.addedFolders().contains(category())); });
    return button;
}

void LibraryPanel::showEntryMenu(const QPoint& position) {
    if (!grid_->entryOfInterest())
        return;
    const LibraryEntry entry = *grid_->entryOfInterest();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(TileView::pickUpText(), this, [this, entry] { load(entry, Request::Stamp); });
    menu->addAction(tr("&Open"), this, [this, entry] { load(entry, Request::Open); });
    if (entry.source == LibraryEntry::Source::Stamp) {
        menu->addAction(tr("Move to &Trash"), this, [this, entry] {
            try {
                library_.removeStamp(entry);
                emit message(tr("Moved %1 to the trash").arg(entry.name));
                grid_->previews().forget();
            } catch (const Error& failure) {
                emit message(describe(failure));
            }
        });
    }
    menu->popup(grid_->viewport()->mapToGlobal(position));
}

void LibraryPanel::load(const LibraryEntry& entry, Request request) {
    droppedAt_.reset();
    loading_.start([entry](Progress& progress) { return entry.load(&progress); },
                   [this, request, entry](PatternFile file) {
                       if (file.metadata.name.empty())
                           file.metadata.name = entry.name.toStdString();
                       if (request == Request::Open)
                           emit openRequested(file, entry);
                       else
                           emit stampRequested(file);
                       if (droppedAt_)
                           emit dropped(*droppedAt_);
                   });
}

void LibraryPanel::addStamp(const PatternFile& file) {
    openDialog(new StampDialog(file.snapshot.pattern, file.snapshot.rule, this), this,
               [this, file](const StampDialog& named) { saveStamp(file, named.name()); });
}

void LibraryPanel::saveStamp(const PatternFile& file, const QString& name) {
    writeAside(
        this,
        [file, name](Progress& progress) {
            return PatternLibrary::saveStamp(file, name, &progress);
        },
        [this](const QString& path) {
            pathToSelect_ = path;
            library_.refresh();
            showCategory(PatternLibrary::stampCategory);
        },
        [this](const QString& cause) {
            emit message(tr("The stamp was not kept: %1").arg(cause));
        });
}

void LibraryPanel::addFolder() {
    auto* dialog = new QFileDialog(this, tr("Add a Folder to the Library"));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    openDialog(dialog, this, [this](const QFileDialog& chosen) {
        try {
            showCategory(library_.addFolder(chosen.selectedFiles().value(0)));
        } catch (const Error& failure) {
            emit message(describe(failure));
        }
    });
}

void LibraryPanel::focusSearch() {
    search_->setFocus(Qt::ShortcutFocusReason);
    search_->selectAll();
}

void LibraryPanel::setTheme(const Theme& theme) {
    grid_->previews().setTheme(theme);
}

void LibraryPanel::putDown() {
    if (!grid_->hasFocus() && !loading_.isRunning())
        grid_->clearSelection();
}

void LibraryPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (library_.entries().isEmpty() && !library_.isIndexing())
        library_.refresh();
}

// Left to itself, the list closes at the offer of Enter, and the key goes on to start the run.
bool LibraryPanel::filterCategoryKey(QEvent& event) {
    const int key = static_cast<QKeyEvent&>(event).key();
    if (!isEnter(key))
        return false;
    if (event.type() == QEvent::KeyPress) {
        categories_->setCurrentIndex(categories_->view()->currentIndex().row());
        categories_->hidePopup();
    }
    event.accept();
    return true;
}

// In the search field, Escape clears, Down goes on to the tiles, and Enter picks up the first.
bool LibraryPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    if (watched != search_)
        return filterCategoryKey(*event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool onward = key == Qt::Key_Down || isEnter(key);
    const bool clears = key == Qt::Key_Escape && !search_->text().isEmpty();
    if (!onward && !clears)
        return false;
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
    } else if (clears) {
        search_->clear();
    } else if (!grid_->entries().isEmpty()) {
        grid_->selectPath(grid_->entries().first().path);
        grid_->setFocus();
        if (key != Qt::Key_Down)
            load(grid_->entries().first(), Request::Stamp);
    }
    return true;
}

QString LibraryPanel::category() const {
    return categories_->currentData().toString();
}

void LibraryPanel::showCategory(const QString& id) {
    search_->clear();
    categories_->setCurrentIndex(std::max(0, categories_->findData(id)));
}

void LibraryPanel::listCategories() {
    const QList<LibraryCategory> all = library_.categories();
    if (categories_->count() == all.size() + 1)
        return;
    const QSignalBlocker quiet(categories_);
    const QString chosen = category();
    categories_->clear();
    categories_->addItem(tr("All patterns"), QString());
    for (const LibraryCategory& each : all)
        categories_->addItem(each.title, each.id);
    categories_->setCurrentIndex(std::max(0, categories_->findData(chosen)));
}

void LibraryPanel::listEntries() {
    QString emptyText = tr("There are no pattern files in this folder.");
    if (library_.isIndexing())
        emptyText = tr("Looking for patterns…");
    else if (!search_->text().trimmed().isEmpty())
        emptyText = category().isEmpty() ? tr("No pattern matches.")
                                         : tr("Nothing in this category matches.");
    else if (category() == PatternLibrary::stampCategory)
        emptyText = tr("Select some cells and choose Add to My Stamps to keep them here.");
    grid_->setEntries(searchEntries(library_.entries(), search_->text(), category()), emptyText);
    if (!pathToSelect_.isEmpty())
        grid_->selectPath(pathToSelect_);
    if (!library_.isIndexing())
        pathToSelect_.clear();
}

} // namespace lifeboat
