#pragma once

#include <QFormLayout>
#include <QLabel>

namespace lifeboat {

/// A column of labelled fields, spaced alike in every dialog.
class FormLayout : public QFormLayout {
public:
    FormLayout() {
        setFieldGrowthPolicy(AllNonFixedFieldsGrow);
        setHorizontalSpacing(14);
        setVerticalSpacing(10);
    }

    /// Adds a field with its label, accessible name and tooltip. The label may hold a mnemonic.
    /// If `row` is given, it holds the field and stands in its place.
    void addField(const QString& label, QWidget* field, const QString& tip,
                  QLayout* row = nullptr) {
        auto* caption = new QLabel(label);
        caption->setBuddy(field);
        field->setAccessibleName(QString(label).remove('&'));
        field->setToolTip(tip);
        if (row)
            addRow(caption, row);
        else
            addRow(caption, field);
    }

    /// Greys a field out together with its label.
    void setFieldEnabled(QWidget* field, bool enabled) {
        field->setEnabled(enabled);
        labelForField(field)->setEnabled(enabled);
    }
};

} // namespace lifeboat
