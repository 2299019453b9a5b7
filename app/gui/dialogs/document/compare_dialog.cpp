#include "dialogs/document/compare_dialog.h"

#include "dialogs/choice_list.h"

#include <QHBoxLayout>

namespace lifeboat {

CompareDialog::CompareDialog(const QStringList& titles, QWidget* parent)
    : FormDialog(tr("Compare with another tab"),
                 tr("The two run together, and their differences are marked."), tr("Compare"),
                 parent),
      tabs_(new ChoiceList(tr("Tabs"))) {
    tabs_->setMaximumWidth(QWIDGETSIZE_MAX);
    tabs_->addItems(titles);
    tabs_->setCurrentRow(0);
    body()->addWidget(tabs_);
    connect(tabs_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    tabs_->setFocus();
}

int CompareDialog::choice() const {
    return tabs_->currentRow();
}

} // namespace lifeboat
