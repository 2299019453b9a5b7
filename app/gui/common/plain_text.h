#pragma once

#include <QString>

class QLabel;
class QWidget;

namespace lifeboat {

// Text from a file stays text wherever these show it.

enum class Tone { Normal, Quiet, Heading, Error };

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, Tone tone = Tone::Normal, QWidget* parent = nullptr);
/// Likewise, over as many lines as it needs. Even a long word never widens its panel.
QLabel* wrappedLabel(Tone tone = Tone::Normal);
/// With its first letter a capital, as the core's messages are phrases.
QString capitalised(QString text);
/// A tooltip that shows any text as it is.
QString plainToolTip(const QString& text);
/// For menus, tabs and buttons, which would take an ampersand for a mnemonic.
QString withoutMnemonics(QString text);

} // namespace lifeboat
