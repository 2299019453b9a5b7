#pragma once

#include "support/test_support.h"

#include <QAbstractButton>
#include <QLabel>
#include <QListWidget>

namespace lifeboat {

/// Works a dialog by mouse and keys, finding its controls by object name or accessible name.
class DialogDriver {
public:
    explicit DialogDriver(QWidget& dialog) : dialog_(dialog) {
        dialog.show();
        dialog.activateWindow();
        QCoreApplication::processEvents();
    }

    template <class Widget = QWidget>
    Widget* find(const QString& name) const {
        for (Widget* widget : dialog_.findChildren<Widget*>())
            if (widget->objectName() == name || widget->accessibleName() == name)
                return widget;
        qFatal("The dialog has no %s.", qPrintable(name));
    }

    void click(const QString& name) const {
        auto* button = find<QAbstractButton>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }
    void choose(const QString& row) const {
        auto* list = dialog_.findChild<QListWidget*>();
        const QListWidgetItem* item = list->findItems(row, Qt::MatchExactly).constFirst();
        list->scrollToItem(item);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(item).center());
    }
    /// Replaces a field's text.
    void type(const QString& name, const QString& text) const {
        find(name)->setFocus();
        press(name, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find(name), text);
    }
    void press(const QString& name, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(find(name), key, modifiers);
    }

    QString message() const { return find<QLabel>("message")->text(); }
    bool canAccept() const { return find("accept")->isEnabled(); }
    bool fitsSmallScreen() const { return dialog_.width() <= 1000 && dialog_.height() <= 600; }

private:
    QWidget& dialog_;
};

} // namespace lifeboat
