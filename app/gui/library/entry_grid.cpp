#include "entry_grid.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace lifeboat {

namespace {

constexpr int tilePadding = 3;

QFont captionFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

/// A little smaller if that lets a long first word fit.
QFont fittedFont(QFont font, const QString& name, int width) {
    const qreal needed = QFontMetricsF(font).horizontalAdvance(name.section(' ', 0, 0)) + 2;
    if (needed > width && needed < 1.25 * width && !name.contains('-'))
        font.setPointSizeF(font.pointSizeF() * 0.95 * width / needed);
    return font;
}

/// The name on two lines, the second elided.
QString caption(const QString& name, const QFont& font, int width) {
    QTextLayout layout(name, font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    const int length = first.textLength();
    layout.endLayout();
    const QFontMetrics metrics(font);
    return metrics.elidedText(name.left(length).trimmed(), Qt::ElideRight, width) + '\n' +
           metrics.elidedText(name.mid(length), Qt::ElideRight, width);
}

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(EntryGrid* grid) : QStyledItemDelegate(grid), grid_(grid) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return grid_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const LibraryEntry& entry = grid_->entries().at(index.row());
        const QPalette& palette = option.palette;
        const QRect frame(option.rect.x() + (option.rect.width() - Previews::side) / 2,
                          option.rect.y() + tilePadding, Previews::side, Previews::side);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool lit = selected || option.state.testFlag(QStyle::State_MouseOver);
        const auto picture = grid_->previews().picture(entry, grid_->devicePixelRatioF());

        QBrush fill(QColor(grid_->previews().theme().background));
        if (picture && !picture->isNull()) {
            const qreal scale = qreal{Previews::side} / picture->width();
            fill = QBrush(*picture);
            fill.setTransform(QTransform::fromTranslate(frame.x(), frame.y()).scale(scale, scale));
        }
        constexpr qreal radius = 7;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(fill);
        painter->drawRoundedRect(frame, radius, radius);
        const qreal stroke = selected ? 2 : 1;
        painter->setPen(QPen(palette.color(lit ? QPalette::Link : QPalette::Mid), stroke));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(frame).marginsRemoved(QMarginsF() + stroke / 2), radius,
                                 radius);

        painter->setFont(captionFont(option.font));
        painter->setPen(palette.color(QPalette::PlaceholderText));
        if (picture && picture->isNull())
            painter->drawText(frame, Qt::AlignCenter | Qt::TextWordWrap,
                              EntryGrid::tr("No preview"));
        painter->setPen(palette.color(selected ? QPalette::Link : QPalette::Text));
        QRect below = option.rect.adjusted(1, 0, -1, 0);
        below.setTop(frame.bottom() + tilePadding);
        painter->setFont(fittedFont(painter->font(), entry.name, below.width()));
        painter->drawText(below, Qt::AlignHCenter | Qt::AlignTop,
                          caption(entry.name, painter->font(), below.width()));
        painter->restore();
    }

private:
    EntryGrid* grid_;
};

} // namespace

EntryGrid::EntryGrid(QWidget* parent) : QListView(parent) {
    setModel(&list_);
    setItemDelegate(new TileDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionRectVisible(false);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    // A click leaves the keys with the canvas, where the stamp is going.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setAccessibleName(tr("Patterns"));
    setAccessibleDescription(tr("Space picks a pattern up to stamp, and Enter opens it."));

    connect(&previews_, &Previews::picturesArrived, viewport(), qOverload<>(&QWidget::update));
    connect(&previews_, &Previews::frameChanged, this, [this] { update(hovered_); });
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit picked(entries().at(index.row())); });
    connect(this, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { emit opened(entries().at(index.row())); });
}

void EntryGrid::setEntries(const QList<LibraryEntry>& entries, const QString& emptyText) {
    emptyText_ = emptyText;
    list_.setEntries(entries);
    if (!hovered_.isValid())
        previews_.stopAnimating();
    viewport()->update();
    emit interestChanged();
}

void EntryGrid::selectPath(const QString& path) {
    const auto found = std::ranges::find(entries(), path, &LibraryEntry::path);
    if (found != entries().end())
        setCurrentIndex(list_.index(static_cast<int>(found - entries().begin())));
}

const LibraryEntry* EntryGrid::entryOfInterest() const {
    const QModelIndex index = hovered_.isValid() ? QModelIndex(hovered_) : currentIndex();
    return index.isValid() ? &entries().at(index.row()) : nullptr;
}

void EntryGrid::setHovered(const QModelIndex& index) {
    if (hovered_ == index)
        return;
    hovered_ = index;
    if (index.isValid())
        previews_.animate(entries().at(index.row()));
    else
        previews_.stopAnimating();
    emit interestChanged();
}

bool EntryGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        pointer_ = static_cast<QMouseEvent*>(event)->position().toPoint();
        setHovered(indexAt(*pointer_));
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide) {
        pointer_.reset();
        setHovered({});
    }
    return QListView::viewportEvent(event);
}

void EntryGrid::keyPressEvent(QKeyEvent* event) {
    pointer_.reset();
    setHovered({});
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!currentIndex().isValid() || (!enter && event->key() != Qt::Key_Space))
        QListView::keyPressEvent(event);
    else if (enter)
        emit opened(entries().at(currentIndex().row()));
    else
        emit picked(entries().at(currentIndex().row()));
}

void EntryGrid::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width() - 1;
    const int columns = std::max(1, room / (Previews::side + tilePadding));
    const int captionHeight = 2 * QFontMetrics(captionFont(font())).height();
    setGridSize({room / columns, Previews::side + captionHeight + 2 * tilePadding});
    QListView::resizeEvent(event);
}

void EntryGrid::paintEvent(QPaintEvent* event) {
    // The view would scroll a whole row for each line that the wheel turns.
    verticalScrollBar()->setSingleStep(gridSize().height() / 4);
    QListView::paintEvent(event);
    if (!entries().isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(12, 24, -12, 0),
                     Qt::AlignHCenter | Qt::TextWordWrap, emptyText_);
}

void EntryGrid::scrollContentsBy(int dx, int dy) {
    QListView::scrollContentsBy(dx, dy);
    if (pointer_)
        setHovered(indexAt(*pointer_));
}

void EntryGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    emit interestChanged();
}

} // namespace lifeboat
