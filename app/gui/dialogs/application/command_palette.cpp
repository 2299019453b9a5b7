#include "dialogs/application/command_palette.h"

#include "common/action_registry.h"
#include "common/icons.h"
#include "common/plain_text.h"
#include "dialogs/application/fuzzy_match.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace lifeboat {
namespace {

enum PaletteColumn { NameColumn, MenuColumn, KeysColumn };

/// A match in the name beats one that needs the menu's name, or the id's other words for it.
int rankOf(const ActionRegistry::Entry& entry, const QString& query) {
    const QString name = ActionRegistry::nameOf(entry.action);
    const QString id = entry.action->objectName().replace('.', ' ').replace('-', ' ');
    const int wide = matchScore(query, QStringList{name, entry.path(), id}.join(' '));
    if (wide == 0 || !entry.action->isVisible())
        return 0;
    return wide + matchScore(query, name) + (entry.action->isEnabled() ? 1000 : 0);
}

} // namespace

CommandPalette::CommandPalette(const ActionRegistry& actions, QWidget* parent)
    : QDialog(parent, Qt::Popup), actions_(actions), search_(new QLineEdit),
      matches_(new QTreeWidget), nothing_(plainLabel(tr("No command matches."), Tone::Quiet)) {
    setAccessibleName(tr("Find a command"));
    setStyleSheet(
        "QDialog { border: 1px solid palette(mid); }"
        "QLineEdit { padding: 7px; }"
        "QTreeView { border: none; background: transparent; outline: none; }"
        "QTreeView::item { border: none; padding: 0 6px; }"
        "QTreeView::item:selected { background: palette(highlight); color: palette(text); }");
    search_->setPlaceholderText(tr("What would you like to do?"));
    search_->setAccessibleName(tr("Find a command"));
    search_->setMaxLength(80);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    matches_->setAccessibleName(tr("Commands"));
    matches_->setColumnCount(3);
    matches_->setHeaderHidden(true);
    matches_->setRootIsDecorated(false);
    matches_->setUniformRowHeights(true);
    matches_->setFocusPolicy(Qt::NoFocus);
    matches_->header()->setStretchLastSection(false);
    matches_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    matches_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    nothing_->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 10, 10, 10);
    column->addWidget(search_);
    column->addWidget(matches_, 1);
    column->addWidget(nothing_, 1);
    resize(600, 400);

    connect(search_, &QLineEdit::textEdited, this, &CommandPalette::listMatches);
    connect(matches_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
}

void CommandPalette::setVisible(bool visible) {
    if (visible) {
        search_->clear();
        search_->setFocus();
        listMatches();
        if (const QWidget* over = parentWidget() ? parentWidget()->window() : nullptr)
            move(over->mapToGlobal(QPoint((over->width() - width()) / 2, over->height() / 8)));
    }
    QDialog::setVisible(visible);
}

// The search field keeps the focus, and passes on the keys that it has no use for.
void CommandPalette::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        static_cast<QObject*>(matches_)->event(event);
        event->accept();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        run(matches_->currentItem());
        break;
    default:
        QDialog::keyPressEvent(event);
    }
}

void CommandPalette::listMatches() {
    std::vector<std::pair<int, qsizetype>> ranked;
    for (qsizetype index = 0; index < actions_.entries().size(); ++index)
        if (const int rank = rankOf(actions_.entries()[index], search_->text()); rank > 0)
            ranked.emplace_back(-rank, index);
    std::ranges::sort(ranked);

    matches_->clear();
    for (const auto& [rank, index] : ranked) {
        const ActionRegistry::Entry& entry = actions_.entries()[index];
        const QAction* action = entry.action;
        auto* item =
            new QTreeWidgetItem(matches_, {ActionRegistry::nameOf(action), entry.path(),
                                           action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(NameColumn, Qt::UserRole, index);
        item->setIcon(NameColumn, action->isChecked()       ? icon("check")
                                  : action->icon().isNull() ? blankIcon()
                                                            : action->icon());
        item->setSizeHint(NameColumn, {0, 2 * fontMetrics().height()});
        item->setForeground(MenuColumn, palette().placeholderText());
        item->setTextAlignment(KeysColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setDisabled(!action->isEnabled());
    }
    matches_->setCurrentItem(matches_->topLevelItem(0));
    matches_->setVisible(!ranked.empty());
    nothing_->setVisible(ranked.empty());
}

void CommandPalette::run(const QTreeWidgetItem* item) {
    if (!item || item->isDisabled())
        return;
    QAction* action = actions_.entries()[item->data(NameColumn, Qt::UserRole).toInt()].action;
    accept();
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace lifeboat
