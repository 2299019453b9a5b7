#include "dialogs/application/keys_dialog.h"

#include "common/latin_keys.h"
#include "common/plain_text.h"
#include "common/preferences.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

namespace lifeboat {
namespace {

/// The shortcut that a press would fire. Empty for a modifier by itself.
QKeySequence shortcutOf(const QKeyEvent& press) {
    if (QKeySequence latin = latinKeyFor(press); !latin.isEmpty())
        return latin;
    const auto key = static_cast<Qt::Key>(press.key());
    if (key == 0 || key == Qt::Key_unknown || key == Qt::Key_AltGr ||
        (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_Super_L ||
        key == Qt::Key_Super_R)
        return {};
    Qt::KeyboardModifiers held =
        press.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // In a sign such as ">", Shift has done its work already.
    if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(char32_t(key)))
        held.setFlag(Qt::ShiftModifier, false);
    return QKeyCombination(held, key == Qt::Key_Backtab ? Qt::Key_Tab : key);
}

QString commandName(const ActionRegistry::Entry& entry) {
    const QString name = ActionRegistry::nameOf(entry.action).remove(u'…');
    return entry.submenu.isEmpty() ? name : entry.submenu + ": " + name;
}

} // namespace

KeysDialog::KeysDialog(const ActionRegistry& actions, Preferences& preferences, QWidget* parent)
    : FormDialog(tr("Change keys"), tr("Changes take effect at once. Yours are in bold."), {},
                 parent),
      actions_(actions), preferences_(preferences), filter_(new QLineEdit), list_(new QTreeWidget),
      status_(plainLabel()), take_(new QPushButton(tr("&Take It"))), editButtons_(new QWidget) {
    filter_->setPlaceholderText(tr("Find a command or a key"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    list_->setProperty("roomy", true);
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->header()->resizeSection(0, 310);
    list_->header()->resizeSection(1, 90);
    for (const ActionRegistry::Entry& entry : actions.entries())
        list_->addTopLevelItem(new QTreeWidgetItem({commandName(entry), entry.menu}));
    list_->installEventFilter(this);
    filter_->installEventFilter(this);
    status_->setObjectName("status");
    status_->setWordWrap(true);
    status_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    take_->setAutoDefault(false);

    auto* buttonRow = new QHBoxLayout(editButtons_);
    buttonRow->setContentsMargins({});
    buttonRow->setSpacing(8);
    connect(addButton("set", tr("&Set Key…"), tr("Give it one key, in place of those it has")),
            &QPushButton::clicked, this, [this] { listen(true); });
    connect(addButton("add", tr("&Add Key…"), tr("Give it one more key")), &QPushButton::clicked,
            this, [this] { listen(false); });
    connect(addButton("remove", tr("&No Key"), tr("Take its keys away")), &QPushButton::clicked,
            this, [this] {
                Keymap keymap = actions_.keymap();
                keymap.choose(chosenCommand()->action->objectName(), {});
                store(keymap);
            });
    connect(addButton("default", tr("&Default"), tr("Give it back the keys that it came with")),
            &QPushButton::clicked, this, &KeysDialog::restoreDefault);
    buttonRow->addStretch();

    auto* statusRow = new QHBoxLayout;
    statusRow->addWidget(status_, 1);
    statusRow->addWidget(take_);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(filter_);
    column->addWidget(list_, 1);
    column->addWidget(editButtons_);
    column->addLayout(statusRow);
    body()->addLayout(column);

    connect(filter_, &QLineEdit::textChanged, this, [this] {
        list_->setCurrentItem(nullptr);
        showCommands();
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this] { say({}); });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this] { listen(true); });
    connect(take_, &QPushButton::clicked, this, &KeysDialog::giveOffered);
    showCommands();
    filter_->setFocus();
    resize(680, 540);
}

QPushButton* KeysDialog::addButton(const char* name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    editButtons_->layout()->addWidget(button);
    return button;
}

const ActionRegistry::Entry* KeysDialog::chosenCommand() const {
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    return row < 0 ? nullptr : &actions_.entries()[row];
}

bool KeysDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != list_ && watched != filter_)
        return FormDialog::eventFilter(watched, event);
    if (listening_ && watched == list_ && event->type() == QEvent::FocusOut)
        say({});
    if (listening_ && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const QKeySequence key = shortcutOf(*static_cast<QKeyEvent*>(event));
    if (listening_ && key == Qt::Key_Escape)
        say({});
    else if (listening_)
        offer(key);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        listen(true);
    else if (watched == filter_ && key == Qt::Key_Down)
        list_->setFocus();
    else
        return false;
    return true;
}

void KeysDialog::listen(bool replaces) {
    if (!chosenCommand())
        return;
    list_->setFocus();
    say(tr("Press the key for “%1”, or Esc to leave it.").arg(commandName(*chosenCommand())));
    listening_ = true;
    replaces_ = replaces;
}

void KeysDialog::offer(const QKeySequence& key) {
    if (key.isEmpty())
        return;
    const QString name = keysText({key});
    if (const auto* bar = actions_.parent()->findChild<QMenuBar*>()) {
        for (const QAction* menu : bar->actions())
            if (QKeySequence::mnemonic(menu->text()) == key)
                return say(tr("%1 opens the %2 menu.").arg(name, menu->iconText()), true);
    }
    offered_ = key;
    for (const ActionRegistry::Entry& other : actions_.entries()) {
        if (&other != chosenCommand() && other.action->shortcuts().contains(key)) {
            say(tr("%1 is the key of “%2”, in the %3 menu.")
                    .arg(name, commandName(other), other.menu),
                true);
            take_->show();
            take_->setFocus();
            return;
        }
    }
    giveOffered();
}

void KeysDialog::giveOffered() {
    const QAction* action = chosenCommand()->action;
    Keys keys = replaces_ ? Keys() : action->shortcuts();
    if (!keys.contains(offered_))
        keys.append(offered_);
    Keymap keymap = actions_.keymap();
    keymap.choose(action->objectName(), keys);
    list_->setFocus();
    store(keymap);
}

void KeysDialog::restoreDefault() {
    Keymap keymap = actions_.keymap();
    keymap.restore(chosenCommand()->action->objectName(), chosenCommand()->ownKeys);
    store(keymap);
}

void KeysDialog::store(const Keymap& keymap) {
    QStringList losses;
    for (const ActionRegistry::Entry& other : actions_.entries()) {
        const Keys kept = keymap.keysOf(other.action->objectName(), other.ownKeys);
        Keys lost = other.action->shortcuts();
        lost.removeIf([&](const QKeySequence& key) { return kept.contains(key); });
        if (&other != chosenCommand() && !lost.isEmpty())
            losses << tr("“%1” no longer has %2.").arg(commandName(other), keysText(lost));
    }
    Preferences::Values values = preferences_.values();
    values.chosenKeys = keymap.chosen;
    preferences_.set(values);
    showCommands();
    say(losses.join(' '));
}

void KeysDialog::showCommands() {
    const QStringList words = filter_->text().split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        const QAction* action = actions_.entries()[row].action;
        QTreeWidgetItem* item = list_->topLevelItem(row);
        QFont weight = font();
        weight.setBold(actions_.keymap().chosen.contains(action->objectName()));
        item->setFont(0, weight);
        item->setFont(2, weight);
        item->setText(2, keysText(action->shortcuts()));
        const QString text = item->text(0) + ' ' + item->text(1) + ' ' + item->text(2);
        const auto isInText = [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        };
        item->setHidden(item != list_->currentItem() && !std::ranges::all_of(words, isInText));
        if (!list_->currentItem() && !item->isHidden())
            list_->setCurrentItem(item);
    }
    editButtons_->setEnabled(chosenCommand() != nullptr);
}

void KeysDialog::say(const QString& text, bool isClash) {
    listening_ = false;
    take_->hide();
    status_->setText(text);
    status_->setForegroundRole(isClash ? QPalette::BrightText : QPalette::WindowText);
}

} // namespace lifeboat
