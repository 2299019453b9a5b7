#pragma once

#include "dialogs/form_dialog.h"

class QListWidget;

namespace lifeboat {

/// Asks which of the other tabs to compare the current one with.
class CompareDialog : public FormDialog {
    Q_OBJECT

public:
    CompareDialog(const QStringList& titles, QWidget* parent);

    /// An index into the titles.
    int choice() const;

private:
    QListWidget* tabs_;
};

} // namespace lifeboat
