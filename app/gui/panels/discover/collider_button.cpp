#include "panels/discover/collider_button.h"

#include "analysis/identify.h"
#include "common/pattern_mime.h"
#include "common/plain_text.h"
#include "library/pattern_library.h"
#include "library/plain_words.h"
#include "picture/screen/thumbnail.h"
#include "search/collisions/collider.h"
#include "shell/workspace.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>

namespace lifeboat {
namespace {

QString nameOfCollider(const Snapshot& cells, const QString& otherwise, Progress& progress) {
    if (cells.pattern.population() > Collider::mostCells)
        return otherwise;
    const Identity identity =
        identify(detached(cells), &progress, {.generations = 100, .work = 50'000'000});
    const QString name = PlainWords::libraryName(identity, cells);
    return name.isEmpty() ? otherwise : name;
}

} // namespace

ColliderChoice ColliderChoice::builtIn(const QString& id) {
    const PatternFile file = loadBuiltIn(id);
    return {.cells = file.snapshot, .name = QString::fromStdString(file.metadata.name)};
}

ColliderButton::ColliderButton(Workspace& workspace) : workspace_(workspace) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setIconSize({24, 24});
    setStyleSheet("QPushButton { text-align: left; padding: 3px 5px; }"
                  "QPushButton::menu-indicator { image: url(:/icons/arrow-down-small.svg);"
                  " subcontrol-position: right center; right: 5px; }");
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ColliderButton::fillMenu);
    connect(&loading_, &BackgroundJob::failed, &workspace, &Workspace::notify);
    connect(&workspace, &Workspace::settingsChanged, this, &ColliderButton::showChoice);
}

const ColliderChoice& ColliderButton::choice() {
    if (!choice_)
        setChoice(ColliderChoice::builtIn("glider"));
    return *choice_;
}

void ColliderButton::setChoice(const ColliderChoice& choice) {
    loading_.cancel();
    choice_ = choice;
    showChoice();
}

void ColliderButton::takeSelection() {
    PatternEditor& editor = workspace_.editor();
    editor.withChosen([this, home = QPointer(&editor)](const Snapshot& cells) {
        loading_.start(
            [cells](Progress& progress) {
                return nameOfCollider(cells, tr("Selection"), progress);
            },
            [this, cells, home](const QString& name) {
                setChoice({.cells = cells, .name = name, .home = home});
                emit chosen();
            });
    });
}

void ColliderButton::load(const std::function<ColliderChoice(Progress&)>& read) {
    loading_.start(read, [this](const ColliderChoice& choice) {
        setChoice(choice);
        emit chosen();
    });
}

void ColliderButton::fillMenu() {
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    menu()
        ->addAction(tr("The &Selection"), this, &ColliderButton::takeSelection)
        ->setEnabled(workspace_.editor().hasSelection());
    menu()->addAction(tr("The &Clipboard"), this, [this] {
        const QMimeData* held = QGuiApplication::clipboard()->mimeData();
        load([bytes = held ? patternBytesIn(*held) : QByteArray()](Progress& progress) {
            const Snapshot cells =
                readPattern(bytes.toStdString(), "clipboard", &progress).snapshot;
            return ColliderChoice{cells, nameOfCollider(cells, tr("Clipboard"), progress)};
        });
    });
    menu()->addSeparator();

    const auto addShelf = [this](const QString& title, QList<LibraryEntry> entries) {
        if (entries.isEmpty())
            return;
        std::ranges::sort(entries, {}, &LibraryEntry::searchName);
        QMenu* shelf = menu()->addMenu(title);
        for (const LibraryEntry& entry : entries)
            shelf->addAction(withoutMnemonics(entry.name), this, [this, entry] {
                load([entry](Progress& progress) {
                    return ColliderChoice{entry.load(&progress).snapshot, entry.name};
                });
            });
    };
    for (const LibraryCategory& category : builtInCategories()) {
        QList<LibraryEntry> entries = builtInEntries();
        // Only what repeats has an apgcode.
        entries.removeIf([&](const LibraryEntry& entry) {
            return entry.category != category.id || entry.apgcode.isEmpty();
        });
        addShelf(category.title, entries);
    }
    QList<LibraryEntry> stamps;
    for (const QFileInfo& file : QDir(PatternLibrary::stampFolder()).entryInfoList(QDir::Files))
        stamps << LibraryEntry::describe(file.filePath(), LibraryEntry::Source::Stamp, {});
    addShelf(tr("My stamps"), stamps);
}

void ColliderButton::showChoice() {
    if (!choice_)
        return;
    const Snapshot& shown = choice_->cells;
    setIcon(QPixmap::fromImage(screenThumbnail(shown, shown.pattern.bounds().grown(1), iconSize(),
                                               workspace_.settings().theme, devicePixelRatioF())));
    setText(withoutMnemonics(fontMetrics().elidedText(choice_->name, Qt::ElideRight,
                                                      width() - iconSize().width() - 32)));
}

// The library is not read until the page is first seen.
void ColliderButton::showEvent(QShowEvent* event) {
    choice();
    QPushButton::showEvent(event);
}

void ColliderButton::resizeEvent(QResizeEvent* event) {
    showChoice();
    QPushButton::resizeEvent(event);
}

} // namespace lifeboat
