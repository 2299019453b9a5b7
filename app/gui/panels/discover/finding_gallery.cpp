#include "panels/discover/finding_gallery.h"

#include "common/key_presses.h"
#include "panels/discover/finding_delegate.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QToolTip>
#include <QWindow>

namespace lifeboat {
namespace {

bool actsOnFinding(const QKeyEvent& event) {
    return isEnter(event.key()) || event.key() == Qt::Key_Space;
}

} // namespace

FindingGallery::FindingGallery(QWidget* parent)
    : TileView(parent), delegate_(new FindingDelegate(this, list_, projector_)) {
    setModel(&list_);
    setItemDelegate(delegate_);
    setFlow(LeftToRight);
    setWrapping(true);
    setAccessibleName(tr("Findings"));
    setChooseText(tr("Open"));

    ticker_.setInterval(std::chrono::milliseconds(70));
    connect(&ticker_, &QTimer::timeout, this, &FindingGallery::tick);
    connect(&projector_, &Projector::filmsArrived, viewport(), qOverload<>(&QWidget::update));
}

void FindingGallery::setChooseText(const QString& text) {
    chooseText_ = text;
    setAccessibleDescription(tr("Enter: %1. Space: %2.").arg(text, pickUpText()));
}

void FindingGallery::setRows(bool rows) {
    delegate_->asRows = rows;
    scheduleDelayedItemsLayout();
}

void FindingGallery::setSections(const QList<FindingSection>& sections) {
    const QString current = keyAt(currentIndex());
    // At the top it stays at the top, where the rarest come in.
    const QModelIndex first =
        verticalScrollBar()->value() > 0 ? findingsInSight().value(0) : QModelIndex();
    const QString anchor = keyAt(first);
    const int anchorTop = visualRect(first).top();

    list_.setSections(sections);
    executeDelayedItemsLayout();
    if (const QModelIndex index = indexOf(current); index != currentIndex()) {
        setAutoScroll(false);
        setCurrentIndex(index);
        setAutoScroll(true);
    }
    if (const QModelIndex index = indexOf(anchor); index.isValid())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + visualRect(index).top() -
                                      anchorTop);
}

void FindingGallery::clear() {
    setSections({});
    projector_.forget();
}

QList<Finding> FindingGallery::findings() const {
    QList<Finding> all;
    for (int row = 0; row < list_.rowCount(); ++row)
        if (const Finding* finding = list_.findingAt(list_.index(row)))
            all.append(*finding);
    return all;
}

QString FindingGallery::keyAt(const QModelIndex& index) const {
    const Finding* finding = list_.findingAt(index);
    return finding ? finding->key : QString();
}

QModelIndexList FindingGallery::findingsInSight() const {
    QModelIndexList seen;
    for (int row = 0; row < list_.rowCount(); ++row) {
        const QRect tile = visualRect(list_.index(row));
        if (tile.top() >= viewport()->height())
            break;
        if (tile.bottom() >= 0 && list_.findingAt(list_.index(row)))
            seen.append(list_.index(row));
    }
    return seen;
}

bool FindingGallery::isOnButton(QPoint position) const {
    const QModelIndex index = indexAt(position);
    return list_.findingAt(index) && delegate_->buttonOf(visualRect(index)).contains(position);
}

void FindingGallery::act(const QString& key, bool picks) {
    const Finding* found = list_.findingAt(indexOf(key));
    if (!found)
        return;
    // Whoever hears of it may change the list.
    const Finding finding = *found;
    if (picks)
        emit picked(finding);
    else
        emit chosen(finding);
}

void FindingGallery::tick() {
    const QWindow* shown = window()->windowHandle();
    bool moving = false;
    if (shown && shown->isExposed() && !viewport()->visibleRegion().isEmpty()) {
        for (const QModelIndex& index : findingsInSight()) {
            const Finding& finding = *list_.findingAt(index);
            moving = moving || projector_.moves(finding);
            if (projector_.advance(finding))
                update(index);
        }
    }
    if (!moving)
        ticker_.stop();
}

// Enter and Space would otherwise run the pattern.
bool FindingGallery::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && currentIndex().isValid() &&
        actsOnFinding(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

bool FindingGallery::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (isOnButton(help->pos())) {
            QToolTip::showText(help->globalPos(), pickUpText(), this);
            return true;
        }
    }
    return QListView::viewportEvent(event);
}

void FindingGallery::mousePressEvent(QMouseEvent* event) {
    pressedKey_ = event->button() == Qt::LeftButton ? keyAt(indexAt(event->pos())) : QString();
    pressedButton_ = isOnButton(event->pos());
    QListView::mousePressEvent(event);
}

void FindingGallery::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QString key = std::exchange(pressedKey_, {});
    // A drag takes the selection to another tile.
    if (viewport()->rect().contains(event->pos()) && key == keyAt(currentIndex()))
        act(key, pressedButton_);
}

void FindingGallery::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QString key = keyAt(byMouse ? indexAt(event->pos()) : currentIndex());
    if (key.isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(chooseText_, this, [this, key] { act(key, false); });
    menu->addAction(pickUpText(), this, [this, key] { act(key, true); });
    menu->popup(event->globalPos());
}

void FindingGallery::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() && actsOnFinding(*event))
        act(keyAt(currentIndex()), event->key() == Qt::Key_Space);
    else
        QListView::keyPressEvent(event);
}

void FindingGallery::paintEvent(QPaintEvent* event) {
    TileView::paintEvent(event);
    if (list_.rowCount() > 0 && !ticker_.isActive())
        ticker_.start();
}

} // namespace lifeboat
