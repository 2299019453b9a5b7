#include "window/workspace.h"

#include "common/icons.h"
#include "common/plain_text.h"
#include "window/cards.h"

#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace lifeboat {

Workspace::Workspace(QWidget* parent)
    : QWidget(parent), tabs_(new QTabBar), stack_(new QStackedWidget), overlays_(new QGridLayout),
      toast_(new Toast) {
    tabs_->setAccessibleName(tr("Documents"));
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    tabs_->setMovable(true);
    connect(tabs_, &QTabBar::currentChanged, this, &Workspace::showCurrent);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tabs_, 0, 0);
    layout->addWidget(stack_, 1, 0);
    layout->addLayout(overlays_, 1, 0);
    layout->setRowStretch(1, 1);
    overlays_->setContentsMargins(12, 12, 12, 12);
    addOverlay(toast_, Qt::AlignBottom | Qt::AlignHCenter);
}

// The editors go first: they refer to settings_, and must not signal a half-destroyed window.
Workspace::~Workspace() {
    blockSignals(true);
    delete stack_;
}

void Workspace::addOverlay(QWidget* widget, Qt::Alignment place) {
    overlays_->addWidget(widget, 0, 0, place);
}

void Workspace::notify(const QString& message) {
    toast_->showMessage(message);
}

Editor& Workspace::add(const StoredWork& work, std::shared_ptr<RecoveryFile> recoveredFrom) {
    auto* canvas = new Canvas(std::make_unique<Editor>(work, std::move(recoveredFrom), settings_));
    Editor& editor = canvas->editor();
    if (current_)
        editor.model.setSpeed(model().speed());
    const auto forward = [this, canvas] {
        if (canvas == current_)
            emit changed();
    };
    connect(&editor, &Editor::changed, this, forward);
    connect(&editor, &Editor::pointerMoved, this, forward);
    connect(&editor.model, &LifeModel::runningChanged, this, forward);
    connect(&editor.model, &LifeModel::speedChanged, this, forward);
    connect(&editor.navigator, &Navigator::trackingChanged, this, forward);
    connect(&editor.document, &Document::statusChanged, this, &Workspace::updateTabs);
    connect(&editor.document, &Document::statusChanged, this, forward);
    connect(&editor, &Editor::notice, this, &Workspace::notify);
    stack_->addWidget(canvas);

    auto* close = new QToolButton;
    close->setIcon(icon("x"));
    close->setIconSize({13, 13});
    close->setFocusPolicy(Qt::NoFocus);
    close->setAccessibleName(tr("Close tab"));
    close->setToolTip(tr("Close tab (Ctrl+W)"));
    connect(
        close, &QToolButton::clicked, &editor, [this, &editor] { emit closeRequested(&editor); },
        Qt::QueuedConnection);
    {
        const QSignalBlocker untilItHasItsCanvas(tabs_);
        const int index = tabs_->addTab({});
        tabs_->setTabData(index, QVariant::fromValue(canvas));
        tabs_->setTabButton(index, QTabBar::RightSide, close);
        tabs_->setCurrentIndex(index);
    }
    emit added(&editor);
    Canvas* replaced = std::exchange(standIn_, nullptr);
    showCurrent();
    if (replaced) {
        const Document& document = replaced->editor().document;
        if (!document.isModified() && document.origin().path.isEmpty() &&
            document.model().frame().redoLabel.isEmpty())
            remove(replaced->editor());
    }
    const auto isNamesake = [&](const Editor* other) {
        return other != &editor && other->document.title() == editor.document.title();
    };
    for (int nth = 2; work.origin.path.isEmpty() && std::ranges::any_of(editors(), isNamesake);
         ++nth)
        editor.document.setOrdinal(nth);
    updateTabs();
    emit changed();
    return editor;
}

Editor& Workspace::addStandIn(const Snapshot& world) {
    Editor& editor = add({world});
    editor.document.setOrdinal(1);
    standIn_ = current_;
    emit changed();
    return editor;
}

void Workspace::remove(Editor& editor) {
    if (indexOf(editor) < 0)
        return;
    Canvas* canvas = canvasAt(indexOf(editor));
    if (canvas == standIn_)
        standIn_ = nullptr;
    if (tabs_->count() == 1)
        addStandIn({});
    editor.document.discard();
    editor.document.saving().cancel();
    editor.model.cancel();
    tabs_->removeTab(indexOf(editor));
    // It may be in the middle of a call of its own, so it goes later; until then it is mute.
    editor.model.blockSignals(true);
    stack_->removeWidget(canvas);
    canvas->deleteLater();
    updateTabs();
}

Canvas* Workspace::canvasAt(int index) const {
    return tabs_->tabData(index).value<Canvas*>();
}

QList<Editor*> Workspace::editors() const {
    QList<Editor*> all;
    for (int index = 0; index < tabs_->count(); ++index)
        all.append(&canvasAt(index)->editor());
    return all;
}

int Workspace::indexOf(const Editor& editor) const {
    return static_cast<int>(editors().indexOf(&editor));
}

void Workspace::activate(const Editor& editor) {
    tabs_->setCurrentIndex(indexOf(editor));
}

void Workspace::cycle(int direction) {
    tabs_->setCurrentIndex((tabs_->currentIndex() + direction + tabs_->count()) % tabs_->count());
}

void Workspace::showCurrent() {
    Canvas* next = canvasAt(tabs_->currentIndex());
    if (next == current_)
        return;
    if (Canvas* left = std::exchange(current_, next)) {
        left->editor().release();
        left->editor().floating.drop();
        left->editor().highlight({});
        left->editor().describePointer({}, {});
        left->editor().model.rest();
    }
    stack_->setCurrentWidget(next);
    next->refresh();
    next->setFocus();
    emit currentChanged();
    emit changed();
}

void Workspace::updateTabs() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const Document& document = canvasAt(index)->editor().document;
        const QString title =
            withoutMnemonics(fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 200));

        tabs_->setTabText(index, document.isRecovered()  ? tr("%1 (recovered)").arg(title)
                                 : document.isModified() ? title + " •"
                                                         : title);
        tabs_->setTabToolTip(index, plainToolTip(document.origin().path.isEmpty()
                                                     ? document.title()
                                                     : document.origin().path));
    }
    tabs_->setVisible(tabs_->count() > 1 || editor().document.isRecovered());
}

void Workspace::setSettings(const CanvasSettings& settings) {
    settings_ = settings;
    emit settingsChanged();
    if (current_) {
        current_->refresh();
        emit changed();
    }
}

} // namespace lifeboat
