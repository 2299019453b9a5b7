#include "app/gui/window/window_driver.h"

#include "lessons/achievements.h"
#include "library/pattern_library.h"
#include "search/soups/collection.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>

namespace lifeboat {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

void WindowDriver::init() {
    folder_ = std::make_unique<QTemporaryDir>();
}

void WindowDriver::cleanup() {
    window_.reset();
    QVERIFY(waitForDetached(std::chrono::minutes(1)));
    QSettings().clear();
    QFile::remove(Achievements::path());
    QFile::remove(Collection::usualPath());
    QDir(RecoveryFile::folder()).removeRecursively();
    QDir(PatternLibrary::stampFolder()).removeRecursively();
}

void WindowDriver::launch(const QStringList& patterns) {
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1024, 640);
    QByteArrayList names;
    for (const QString& pattern : patterns)
        names << QFile::encodeName(pattern);
    window_->start(names, false);
    window_->show();
    returnToWindow();
}

void WindowDriver::launchWith(const Snapshot& world) {
    launch();
    documents().add({world});
    QCoreApplication::processEvents();
    view().navigator.fit(Rect{0, 0, 1, 1});
    view().navigator.setCellSize(10);
    QTRY_VERIFY(model().isCaughtUp());
}

void WindowDriver::returnToWindow() const {
    QCoreApplication::processEvents();
    if (!QApplication::activeModalWidget())
        window_->activateWindow();
    QVERIFY(QTest::qWaitFor([&] {
        return window_->isActiveWindow() || !window_->isVisible() ||
               QApplication::activeModalWidget();
    }));
}

Pattern WindowDriver::caughtUp() const {
    if (!QTest::qWaitFor([&] { return model().isCaughtUp(); }, 60'000))
        QTest::qFail("The worker never caught up.", __FILE__, __LINE__);
    return model().pattern();
}

QString WindowDriver::labelText(const char* name) const {
    return window_->findChild<QWidget*>(name)->property("text").toString();
}

void WindowDriver::press(const QString& keys) const {
    for (const QString& each : keys.split(' ')) {
        const QKeyCombination key = QKeySequence(each)[0];
        QWidget* modal = QApplication::activeModalWidget();
        QTest::keyClick((modal ? modal : window_.get())->windowHandle(), key.key(),
                        key.keyboardModifiers());
        if (modal)
            returnToWindow();
    }
}

void WindowDriver::type(const QString& text) const {
    QWidget* field = (QApplication::activeModalWidget() ? dialog() : window_.get())->focusWidget();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

QPoint WindowDriver::pixelOf(Point cell) const {
    const QPointF pixel = view().navigator.camera().pixelsOf(Rect::spanning(cell, cell)).center();
    return workspace().canvas().mapTo(window_.get(), pixel.toPoint());
}

void WindowDriver::hover(Point cell) const {
    QTest::mouseMove(window_->windowHandle(), pixelOf(cell));
}

void WindowDriver::drag(const QList<Point>& cells, Qt::KeyboardModifiers keys) const {
    QWindow* handle = window_->windowHandle();
    QList<QPoint> pixels;
    for (const Point cell : cells)
        pixels << pixelOf(cell);
    hover(cells.first());
    QTest::mousePress(handle, Qt::LeftButton, keys, pixels.first());
    for (const QPoint pixel : pixels.mid(1))
        QTest::mouseEvent(QTest::MouseMove, handle, Qt::NoButton, keys, pixel);
    QTest::mouseRelease(handle, Qt::LeftButton, keys, pixels.last());
}

void WindowDriver::clickWidget(QWidget* widget, QPoint at) {
    // A change of size climbs one parent at a time, and the widget may move until it has.
    for (const QWidget* level = widget; level; level = level->parentWidget())
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.isNull() ? widget->rect().center() : at));
}

void WindowDriver::clickButton(const char* actionId) const {
    QCoreApplication::processEvents();
    for (QToolButton* button : window_->findChildren<QToolButton*>()) {
        if (button->isVisible() && button->defaultAction() == window_->actions()[actionId]) {
            clickWidget(button);
            return;
        }
    }
    QFAIL(actionId);
}

void WindowDriver::clickText(const QString& text) const {
    QAbstractButton* found = nullptr;
    const auto isShown = [&] {
        for (QAbstractButton* button : window_->findChildren<QAbstractButton*>())
            if (button->isVisible() && button->text() == text)
                found = button;
        return found != nullptr;
    };
    QVERIFY2(QTest::qWaitFor(isShown, 20'000), qPrintable(text));
    QCoreApplication::processEvents();
    clickWidget(found);
}

QWidget* WindowDriver::dialog() {
    const bool shown =
        QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, 20'000);
    return shown && QTest::qWaitForWindowActive(QApplication::activeModalWidget())
               ? QApplication::activeModalWidget()
               : nullptr;
}

QString WindowDriver::answer(const QString& button) const {
    if (const QWidget* box = dialog()) {
        QString said;
        for (const QLabel* label : box->findChildren<QLabel*>())
            said += label->text();
        for (QAbstractButton* each : box->findChildren<QAbstractButton*>()) {
            if (each->text().remove('&') == button) {
                clickWidget(each);
                returnToWindow();
                return said;
            }
        }
    }
    QTest::qFail(qPrintable("No dialog offers " + button), __FILE__, __LINE__);
    return {};
}

void WindowDriver::chooseFile(const QString& file) const {
    QWidget* chooser = dialog();
    QVERIFY(chooser);
    auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
    name->setText(file);
    QTest::keyClick(name, Qt::Key_Return);
    returnToWindow();
}

} // namespace lifeboat
