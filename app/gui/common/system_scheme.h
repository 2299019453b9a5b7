#pragma once

#include <QObject>

class QDBusMessage;

namespace lifeboat {

/// Whether the desktop is set to dark. Qt 6.4 does not say, so this goes by the platform's palette
/// and, where there is one, the desktop portal. Make it before the palette is replaced.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    explicit SystemScheme(QObject* parent = nullptr);

    bool isDark() const { return dark_; }

signals:
    void changed();

private:
#ifdef QT_DBUS_LIB
    /// Takes the portal's answer, or its notice of a change.
    Q_SLOT void readPortal(const QDBusMessage& message);
#endif

    bool paletteIsDark_;
    bool dark_ = paletteIsDark_;
};

} // namespace lifeboat
