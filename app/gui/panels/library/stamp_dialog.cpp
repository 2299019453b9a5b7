#include "panels/library/stamp_dialog.h"

#include "dialogs/form_layout.h"
#include "dialogs/pattern_preview.h"

#include <QLineEdit>

namespace lifeboat {

StampDialog::StampDialog(const Pattern& cells, const Rule& rule, QWidget* parent)
    : FormDialog(tr("Add to my stamps"), tr("The library keeps these cells, with their rule."),
                 tr("Add"), parent),
      name_(new QLineEdit) {
    auto* preview = new PatternPreview({0, 0, 30, 12}, 12);
    preview->setArea(cells.bounds().grown(3));
    preview->setCells(cells, rule);
    name_->setPlaceholderText(tr("My stamp"));

    auto* form = new FormLayout;
    form->addRow(preview);
    form->addField(tr("&Name"), name_, tr("What the library calls it"));
    body()->addLayout(form);
    name_->setFocus();
}

QString StampDialog::name() const {
    return name_->text().trimmed().isEmpty() ? name_->placeholderText() : name_->text();
}

} // namespace lifeboat
