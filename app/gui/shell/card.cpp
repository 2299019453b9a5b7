#include "shell/card.h"

#include "common/plain_text.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace lifeboat {

Card::Card() : row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(12, 8, 12, 8);
    setCursor(Qt::ArrowCursor);
    hide();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
}

Toast::Toast() : label_(plainLabel()) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    label_->setObjectName("toast");
    label_->setWordWrap(true);
    row_->addWidget(label_);
    stay_.setSingleShot(true);
    connect(&stay_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::showMessage(const QString& plainText) {
    if (plainText.isEmpty()) {
        hide();
        return;
    }
    QString text = plainText.left(400);
    text.replace(0, 1, text.left(1).toUpper());
    label_->setText(text);
    const int width = std::min(label_->fontMetrics().horizontalAdvance(text) + 4, 480);
    label_->setFixedWidth(width);
    label_->setFixedHeight(
        label_->fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height());
    show();
    raise();
    stay_.start(static_cast<int>(3000 + 50 * text.size()));
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lifeboat
