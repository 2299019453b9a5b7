#pragma once

#include "dialogs/form_dialog.h"
#include "pattern/pattern.h"
#include "rules/rule.h"

class QLineEdit;

namespace lifeboat {

/// Shows the cells of a new stamp, and asks for its name.
class StampDialog : public FormDialog {
    Q_OBJECT

public:
    StampDialog(const Pattern& cells, const Rule& rule, QWidget* parent);

    /// Never empty.
    QString name() const;

private:
    QLineEdit* name_;
};

} // namespace lifeboat
