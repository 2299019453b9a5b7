#include "common/system_scheme.h"

#include <QGuiApplication>
#include <QPalette>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

#include <utility>

namespace lifeboat {

SystemScheme::SystemScheme(QObject* parent)
    : QObject(parent),
      paletteIsDark_(QGuiApplication::palette().color(QPalette::Window).lightness() < 128) {
#ifdef QT_DBUS_LIB
    // Without an address, asking for the bus would try to start one.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    const QStringList key{"org.freedesktop.appearance", "color-scheme"};
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, "SettingChanged", key, {}, this,
                SLOT(readPortal(QDBusMessage)));
    bus.callWithCallback(QDBusMessage::createMethodCall(service, path, settings, "Read")
                             << key[0] << key[1],
                         this, SLOT(readPortal(QDBusMessage)));
#endif
}

#ifdef QT_DBUS_LIB
void SystemScheme::readPortal(const QDBusMessage& message) {
    QVariant value = message.arguments().value(message.arguments().size() - 1);
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    constexpr unsigned prefersDark = 1;
    constexpr unsigned prefersLight = 2;
    const unsigned wish = value.toUInt();
    const bool dark = wish == prefersDark || (wish != prefersLight && paletteIsDark_);
    if (dark != std::exchange(dark_, dark))
        emit changed();
}
#endif

} // namespace lifeboat
