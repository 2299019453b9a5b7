#include "shell/card.h"

#include "common/action_button.h"
#include "common/icons.h"
#include "common/plain_text.h"

#include <QAccessible>
#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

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

QToolButton* Card::makeCloseButton(const QString& name) {
    auto* action = new QAction(icon("x"), name, this);
    connect(action, &QAction::triggered, this, &QWidget::hide);
    QToolButton* button = actionButton(action);
    button->setIconSize({14, 14});
    return button;
}

Toast::Toast()
    : label_(plainLabel()), button_(new QPushButton), close_(makeCloseButton(tr("Dismiss"))) {
    label_->setObjectName("toast");
    label_->setWordWrap(true);
    button_->setObjectName("offer");
    button_->setFocusPolicy(Qt::TabFocus);
    row_->setSpacing(8);
    row_->addWidget(label_);
    row_->addWidget(button_);
    row_->addWidget(close_);
    stay_.setSingleShot(true);
    connect(&stay_, &QTimer::timeout, this, &QWidget::hide);
    connect(button_, &QPushButton::clicked, this, [this] {
        hide();
        if (const auto take = std::exchange(offer_, {}).take)
            take();
    });
}

void Toast::withdraw(const QString& plainText) {
    if (plainText == message_)
        showMessage({});
}

void Toast::showMessage(const QString& plainText, const Offer& offer) {
    message_ = plainText;
    offer_ = offer;
    if (plainText.isEmpty()) {
        hide();
        return;
    }
    const bool offers = bool(offer.take);
    setAttribute(Qt::WA_TransparentForMouseEvents, !offers);
    button_->setText(offer.text);
    button_->setVisible(offers);
    close_->setVisible(offers);
    const QString text = capitalised(plainText.left(400));
    label_->setText(text);
    const int width =
        std::min(label_->fontMetrics().horizontalAdvance(text) + 4, offers ? 400 : 480);
    label_->setFixedWidth(width);
    label_->setFixedHeight(
        label_->fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height());
    show();
    raise();
    stay_.start(static_cast<int>((offers ? 60'000 : 3000) + 50 * text.size()));
    QAccessibleEvent alert(label_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lifeboat
