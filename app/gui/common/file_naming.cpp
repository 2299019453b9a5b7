#include "common/file_naming.h"

#include "formats/pattern_file.h"

#include <QComboBox>
#include <QLineEdit>

namespace lifeboat {
namespace {

/// Null in a native dialog.
QLineEdit* nameField(const QFileDialog& dialog) {
    return dialog.findChild<QLineEdit*>("fileNameEdit");
}

} // namespace

QString nameWithExtension(const QString& name, const QString& extension) {
    return QString::fromStdString(withExtension(name.toStdString(), extension.toStdString()));
}

OneExtensionDialog::OneExtensionDialog(QWidget* parent, const QString& title,
                                       const QString& suggestion)
    : QFileDialog(parent, title, suggestion), extension_('.' + QFileInfo(suggestion).suffix()) {
    setAcceptMode(AcceptSave);
    // A native dialog would ask about replacing a file before the name is complete.
    setOption(DontUseNativeDialog);
    setNameFilter(tr("%1 files (*%2)").arg(extension_.mid(1).toUpper(), extension_));
}

void OneExtensionDialog::accept() {
    QLineEdit* name = nameField(*this);
    if (name && !name->text().isEmpty() && !QFileInfo(selectedFiles().value(0)).isDir())
        name->setText(nameWithExtension(name->text(), extension_));
    QFileDialog::accept();
}

void keepNameAcrossTypes(QFileDialog& dialog, const std::function<QString()>& extension) {
    auto* types = dialog.findChild<QComboBox*>("fileTypeCombo");
    QLineEdit* name = nameField(dialog);
    if (!types || !name)
        return;
    QObject::disconnect(types, &QComboBox::activated, &dialog, nullptr);
    QObject::connect(types, &QComboBox::activated, &dialog, [&dialog, name, extension] {
        const QString typed = name->text();
        dialog.selectNameFilter(dialog.selectedNameFilter());
        if (!typed.isEmpty())
            name->setText(nameWithExtension(typed, extension()));
    });
}

} // namespace lifeboat
