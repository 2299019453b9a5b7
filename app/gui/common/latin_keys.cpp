#include "common/latin_keys.h"

#include <QKeyEvent>

namespace lifeboat {

QKeySequence latinKeyFor(const QKeyEvent& event) {
    // By XKB key code, as X11 and Wayland give it.
    constexpr std::size_t firstCode = 24;
    constexpr std::string_view keys = "QWERTYUIOP[]  ASDFGHJKL;'`  ZXCVBNM,./";
    const std::size_t place = event.nativeScanCode() - firstCode;
    const auto letter = static_cast<char32_t>(event.key());
    if (place >= keys.size() || keys[place] == ' ' || !QChar::isLetter(letter) ||
        QChar::script(letter) == QChar::Script_Latin)
        return {};
    if (event.modifiers() == Qt::ShiftModifier && (keys[place] == ',' || keys[place] == '.'))
        return keys[place] == ',' ? Qt::Key_Less : Qt::Key_Greater;
    return QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier, Qt::Key(keys[place]));
}

} // namespace lifeboat
