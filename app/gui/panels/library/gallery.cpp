#include "panels/library/gallery.h"

#include "common/action_button.h"
#include "common/icons.h"
#include "common/plain_text.h"
#include "library/built_in_patterns.h"
#include "library/entry_facts.h"
#include "panels/library/presentation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>

namespace lifeboat {

QList<LibraryEntry> Gallery::sights() {
    QHash<QString, int> ofItsKind;
    std::multimap<int, LibraryEntry> byTurn;
    for (const LibraryEntry& entry : builtInEntries())
        if (entry.category != "still-life" && entry.category != "eater")
            byTurn.emplace(ofItsKind[entry.category]++, entry);
    QList<LibraryEntry> sights;
    for (const auto& [turn, entry] : byTurn)
        sights.append(entry);
    return sights;
}

Gallery::Gallery(const Shell& shell)
    : QDialog(&shell.window), settings_(shell.workspace.settings()), canvas_(new Canvas),
      name_(plainLabel({}, Tone::Heading)), story_(plainLabel()),
      credit_(plainLabel({}, Tone::Quiet)) {
    setWindowFlags(Qt::Window);
    setWindowTitle(tr("Gallery"));
    setWindowModality(Qt::ApplicationModal);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(shell.window.size());
    settings_.tool = &*std::ranges::find(toolTable(), nullptr, &ToolRow::press);
    canvas_->setFocusPolicy(Qt::NoFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(canvas_, 1);
    column->addWidget(makeCaption(shell));
    stay_.setInterval(std::chrono::seconds(16));
    connect(&stay_, &QTimer::timeout, this, [this] { moveBy(1); });
    moveBy(0);
}

// The canvas goes before the document that it shows.
Gallery::~Gallery() {
    delete canvas_;
}

QWidget* Gallery::makeCaption(const Shell& shell) {
    QFont large = name_->font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    name_->setFont(large);
    name_->setObjectName("sight");
    story_->setWordWrap(true);
    story_->setAlignment(Qt::AlignTop);
    story_->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    auto* words = new QVBoxLayout;
    words->setSpacing(3);
    for (QLabel* label : {name_, story_, credit_})
        words->addWidget(label);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(28, 14, 20, 14);
    row->addLayout(words, 1);
    const auto add = [&](const QString& text, const char* picture, const char* keys, auto run) {
        auto* action = new QAction(icon(picture), text, this);
        ActionRegistry::setKeys(action, keys);
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        row->addWidget(actionButton(action));
        return action;
    };
    add(tr("Previous"), "chevron-left", "Left", [this] { moveBy(-1); });
    add(tr("Next"), "chevron-right", "Right; Space", [this] { moveBy(1); });
    QAction* mute = shell.actions["mute"];
    QAction* music = add(tr("Music"), "music", "M", [mute] { mute->trigger(); });
    music->setCheckable(true);
    music->setChecked(!mute->isChecked());
    add(tr("Open This Pattern"), "pencil", "Return; Enter", [this, &workspace = shell.workspace] {
        openPlaying(workspace, sights_[shown_], sights_[shown_].load());
        close();
    });
    add(tr("Leave the Gallery"), "x", "Esc", [this] { close(); });
    return bar;
}

void Gallery::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    // Only now is it known how large the picture is.
    QTimer::singleShot(0, this, [this] { moveBy(0); });
}

void Gallery::moveBy(int count) {
    shown_ = (shown_ + count + sights_.size()) % sights_.size();
    const LibraryEntry& entry = sights_[shown_];
    const auto left =
        std::exchange(editor_, std::make_unique<PatternEditor>(StoredWork::of(entry.load())));
    canvas_->setView(*new EditorView(*editor_, settings_));
    canvas_->view().navigator.setHome(editor_->model.pattern().bounds());
    present(canvas_->view(), entry);

    QStringList credit{entry.facts, entry.author, entry.year};
    credit.removeAll(QString());
    name_->setText(entry.name);
    story_->setText(entry.description + ' ' + glossOf(entry));
    credit_->setText(credit.join(" · "));
    stay_.start();
}

} // namespace lifeboat
