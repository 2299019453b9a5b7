#pragma once

#include "dialogs/form_dialog.h"
#include "formats/pattern_file.h"

class QLineEdit;
class QPlainTextEdit;

namespace lifeboat {

/// Edits a pattern's name, author and comments.
class PropertiesDialog : public FormDialog {
    Q_OBJECT

public:
    explicit PropertiesDialog(const Metadata& metadata, QWidget* parent = nullptr);

    /// A field or a comment that was not touched comes back byte for byte.
    Metadata metadata() const;

private:
    Metadata original_;
    QLineEdit* name_;
    QLineEdit* author_;
    QPlainTextEdit* comments_;
};

} // namespace lifeboat
