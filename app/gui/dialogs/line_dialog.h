#pragma once

#include "dialogs/form_dialog.h"
#include "pattern/geometry.h"

#include <functional>

class QLineEdit;

namespace lifeboat {

/// Asks for one line of text, says what it means as it is typed, and remembers it for next time.
class LineDialog : public FormDialog {
    Q_OBJECT

public:
    struct Question {
        QString id; ///< The last answer is kept under it.
        QString title;
        QString purpose;
        QString label;
        QString firstAnswer;
        QString acceptText;
        /// Gives a note on what the text means, or throws Error.
        std::function<QString(const QString&)> explain;
        /// For a question about something that has a value now, to show in place of an answer.
        std::function<QString()> present{};
    };

    LineDialog(const Question& question, QWidget* parent);

    QString text() const;

private:
    QLineEdit* field_;
};

/// Reads two whole numbers, such as `12, -5`, `12 -5` or `3×2`. Throws Error.
Point parsePair(const QString& text);

} // namespace lifeboat
