#include "common/key_hints.h"

#include <QAction>
#include <QEvent>
#include <QWidget>

namespace lifeboat {
namespace {

QString inBrackets(const QKeySequence& key) {
    return key.isEmpty() ? QString() : " (" + key.toString(QKeySequence::NativeText) + ')';
}

class KeyHint : public QObject {
public:
    KeyHint(QWidget* widget, QString tip, QStringList actionIds)
        : QObject(widget), tip_(std::move(tip)), actionIds_(std::move(actionIds)) {}

    bool eventFilter(QObject* widget, QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return false;
        const QObject* window = widget;
        while (window->parent())
            window = window->parent();
        QStringList keys;
        for (const QString& id : std::as_const(actionIds_))
            if (const auto* action = window->findChild<QAction*>(id))
                keys << action->shortcut().toString(QKeySequence::NativeText);
        keys.removeAll(QString());
        widget->setProperty("toolTip", keys.isEmpty() ? tip_ : tip_ + " (" + keys.join(", ") + ')');
        return false;
    }

private:
    QString tip_;
    QStringList actionIds_;
};

} // namespace

QString withKeyChanged(QString tip, const QKeySequence& before, const QKeySequence& after) {
    if (!before.isEmpty())
        return tip.replace(inBrackets(before), inBrackets(after));
    const qsizetype colon = tip.indexOf(": ");
    return tip.insert(colon < 0 ? tip.size() : colon, inBrackets(after));
}

void setToolTipWithKey(QWidget* widget, const QString& tip, const QString& actionId) {
    setToolTipWithKeys(widget, tip, {actionId});
}

void setToolTipWithKeys(QWidget* widget, const QString& tip, const QStringList& actionIds) {
    widget->setToolTip(tip);
    widget->installEventFilter(new KeyHint(widget, tip, actionIds));
}

} // namespace lifeboat
