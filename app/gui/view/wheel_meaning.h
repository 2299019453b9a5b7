#pragma once

#include <QWheelEvent>

namespace lifeboat {

/// Whether the event comes from fingers, which pan, and not from a wheel, which zooms. On Wayland
/// Qt calls every pointer a touchpad, but only fingers scroll in phases.
inline bool isFingerScroll(const QWheelEvent& event, const QString& platformName) {
    return event.phase() != Qt::NoScrollPhase ||
           (event.deviceType() == QInputDevice::DeviceType::TouchPad &&
            !platformName.startsWith("wayland"));
}

} // namespace lifeboat
