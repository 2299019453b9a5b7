#include "common/plain_text.h"

#include <QLabel>

namespace lifeboat {

QLabel* plainLabel(const QString& text, Tone tone, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (tone == Tone::Quiet)
        label->setForegroundRole(QPalette::PlaceholderText);
    if (tone == Tone::Error)
        label->setForegroundRole(QPalette::BrightText);
    if (tone == Tone::Heading) {
        QFont font = label->font();
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * 1.15);
        label->setFont(font);
    }
    return label;
}

QLabel* wrappedLabel(Tone tone) {
    QLabel* label = plainLabel({}, tone);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

} // namespace lifeboat
